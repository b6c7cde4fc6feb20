save = Save the picture
too-large = This picture has too many parts for TeX. Save it as SVG, or show less.
