bad-option = „{ $value }“ ist kein gültiger Wert für die Option „{ $option }“. { $accepts }
accepts-number = Erlaubt ist eine ganze Zahl von { NUMBER($least) } bis { NUMBER($most) }.
accepts-one-of = Erlaubt ist einer dieser Werte: { $names }.
accepts-list-of = Erlaubt ist eine Liste aus diesen Werten: { $names }.
accepts-address = Erlaubt ist eine Adresse, die mit https:// oder http:// beginnt.
too-many-options = Hier stehen mehr als { NUMBER($most) } Optionen. Die übrigen wurden nicht beachtet.
unsupported = Dieses Widget hat keine solche Methode.

not-saved = Dein Fortschritt lässt sich nicht speichern: Der Speicher des Browsers ist voll oder gesperrt. Du kannst weitermachen, bis du die Seite schließt.
close-notice = Diesen Hinweis schließen
other-tab = In einem anderen Tab lief hier ein anderes Spiel. Gespeichert ist das, in dem du zuletzt gezogen hast.
made-room = Der Speicher des Browsers war voll. Um Platz zu schaffen, wurden deine ältesten Protokolle und beendeten Spiele gelöscht. Bestleistungen, Lektionen und Aufgabenblätter bleiben erhalten.
save-deleted = Der gespeicherte Stand wurde in einem anderen Tab gelöscht. Du beginnst deshalb neu.
save-damaged = Ein gespeicherter Stand ist beschädigt. Er bleibt unverändert liegen, und du beginnst neu.
save-newer = Ein gespeicherter Stand stammt aus einer neueren Version von Nimtower. Er bleibt unverändert liegen, und du beginnst neu.

share = Teilen
share-work = Mit meinem Fortschritt
link = Link
iframe = Iframe, für die meisten Websites und Lernplattformen
element = Element, für Seiten, die Skripte erlauben
present = Präsentieren
leave-presentation = Beenden
presenter-keys = → oder Bild ab: weiter · ← oder Bild auf: zurück · Esc: beenden
send = Link senden
embed = Einbetten
qr-code = QR-Code des Links
too-long-for-qr = Dieser Link ist zu lang für einen QR-Code.
