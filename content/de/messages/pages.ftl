all-features = Die ganze App öffnen
needs-script = Erlaube JavaScript, um hier zu spielen.
read-lesson = Die ganze Lektion als Text
download = nimtower-site.zip herunterladen
packing = Die Dateien werden gepackt …
packing-failed = Diese Datei ließ sich nicht laden:
licences = Lizenzen
run-by = Betrieben von
