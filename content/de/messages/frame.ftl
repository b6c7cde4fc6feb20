bad-option = Die Option { $option } kann nicht „{ $value }“ sein. { $accepts }
accepts-number = Erlaubt ist eine ganze Zahl von { NUMBER($least) } bis { NUMBER($most) }.
accepts-one-of = Erlaubt ist einer dieser Werte: { $names }.
accepts-list-of = Erlaubt ist eine Liste aus diesen Werten: { $names }.
accepts-address = Erlaubt ist eine Adresse, die mit https:// oder http:// beginnt.
unsupported = Dieses Widget hat keine solche Methode.

not-saved = Dein Fortschritt lässt sich nicht speichern: Der Speicher des Browsers ist voll oder gesperrt. Du kannst weitermachen, bis du die Seite schließt.
other-tab = Das ist auch in einem anderen Tab offen. Fortgesetzt wird später der Tab, den du zuletzt benutzt hast.
made-room = Der Speicher des Browsers war voll. Deine ältesten Protokolle und beendeten Spiele haben Platz gemacht; Bestleistungen, Lektionen und Aufgabenblätter bleiben erhalten.
save-deleted = Der gespeicherte Stand wurde in einem anderen Tab gelöscht. Du beginnst deshalb neu.
save-damaged = Ein gespeicherter Stand ist beschädigt. Er bleibt unverändert liegen, und du beginnst neu.
save-newer = Ein gespeicherter Stand stammt aus einer neueren Version von Nimtower. Er bleibt unverändert liegen, und du beginnst neu.

share = Teilen
share-work = Mit meinem Fortschritt
link = Link
iframe = Iframe, für die meisten Websites und Lernplattformen
element = Element, für Seiten, die Skripte erlauben
