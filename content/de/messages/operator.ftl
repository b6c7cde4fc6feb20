run-by = Betrieben von { $name }
imprint = Impressum
privacy-notice = Datenschutzerklärung
source = Quelltext
plain-guide = Wissen als einfache Seiten
host = Selbst betreiben

not-json = Die Datei site.json ist kein gültiges JSON, daher gelten ihre Einstellungen nicht. Prüfe die Anführungszeichen und Kommas.
unknown-setting = Die Datei site.json enthält die unbekannte Einstellung „{ $name }“.
not-text = In site.json muss der Wert von „{ $name }“ in Anführungszeichen stehen.
not-an-address = In site.json muss „{ $name }“ mit https:// beginnen oder ein Pfad auf diesem Server sein.
unknown-language = In site.json muss „language“ einen dieser Werte haben: { $known }.
