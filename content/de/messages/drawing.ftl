save = Bild speichern
too-large = Dieses Bild hat zu viele Teile für TeX. Speichere es als SVG oder zeige weniger davon.
