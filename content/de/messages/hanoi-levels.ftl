chapter = { $name ->
    [towers] Türme
    [scrambles] Aufräumen
    [patterns] Muster
    [detours] Umwege
    [row] In der Reihe
    [circle] Im Kreis
    [triangle] Das Dreieck
    [pegs] Mehr Stäbe
   *[masters] Meisterklasse
}

title = { $name ->
    [pair] Platz da
    [first] Erster Turm
    [middle] Neue Adresse
    [four] Eine mehr
    [flawless] Fehlerfrei
    [spread] Verstreut
    [home] Schon zu Hause
    [backwards] Rückwärts denken
    [guests] Zu früh da
    [scramble] Durch­einander
    [stairs] Treppe
    [sorting] Gerade und ungerade
    [swap] Platz­tausch
    [fan] Austeilen
    [zip] Im Wechsel
    [detour] Der Umweg
    [stopover] Kurze Rast
    [sidestep] Ausweichen
    [close] Knappe Sache
    [scenic] Schöne Aussicht
    [neighbours] Nachbarn
    [halfway] Halbe Strecke
    [direction] Wo entlang?
    [row] Große Tour
    [shuttle] Hin und her
    [one-way] Einbahn­straße
    [next-door] Nebenan
    [long-way] Außen herum
    [rush-hour] Ehrenrunde
    [circle] Kreis­verkehr
    [contrary] Gegen den Strom
    [tailwind] Rücken­wind
    [headwind] Gegenwind
    [whirl] Strudel
    [triangle] Magisches Dreieck
    [elbow-room] Mehr Platz
    [sweep] Großputz
    [split] Teile den Turm
    [five] Fünf Stäbe
    [reve] Reve-Rätsel
    [carousel] Karussell
    [corridor] Der Korridor
    [sprint] Sprint
    [lucas] Der Turm von Lucas
   *[toymaker] Der Spielzeug­macher
}

idea = { $name ->
    [pair] Parke die kleine Scheibe, damit die große direkt zur Fahne kann.
    [first] Die größte Scheibe kann erst los, wenn die beiden anderen auf dem freien Stab warten.
    [middle] Derselbe Plan mit anderen Buchstaben: Welcher Stab ist jetzt der freie?
    [four] Erst den Dreierturm beiseite, dann Scheibe 4, dann den Dreierturm obendrauf.
    [flawless] Scheibe 1 macht jeden zweiten Zug und kreist immer in dieselbe Richtung.
    [spread] Denk von der größten Scheibe her: Was ist ihr im Weg?
    [home] Große Scheiben, die schon am Ziel liegen, müssen nie mehr weg.
    [backwards] Für Scheibe 4 müssen alle anderen nach A. Was braucht Scheibe 2 dafür?
    [guests] Kleine Scheiben auf dem Zielstab sind kein Vorsprung: Sie müssen wieder weg.
    [scramble] Überlege vor dem ersten Zug, wohin jede Scheibe muss, von der größten bis zur kleinsten.
    [stairs] Das Ziel ist jetzt ein Bild. Bring zuerst die größte Scheibe an ihren Platz.
    [sorting] Liegt eine große Scheibe richtig, gehört sie für dich zum Brett.
    [swap] Sammle die kleinen Scheiben ein, lass Scheibe 4 durch und teile sie wieder aus.
    [fan] Einen Turm zerlegen heißt aufräumen, nur rückwärts.
    [zip] Nach jeder Scheibe, die richtig liegt, bleibt ein kleinerer Turm übrig.
    [detour] Der naheliegende Weg ist zu lang. Und wenn die größte Scheibe zweimal zieht?
    [stopover] Räume den mittleren Stab und lass Scheibe 3 dort Rast machen.
    [sidestep] Ein Zug mehr mit Scheibe 4 erspart dir einen ganzen Turm.
    [close] Zähle beide Wege, bevor du wählst: einmal oder zweimal mit Scheibe 4?
    [scenic] Sieh nach, wo Scheibe 4 startet und endet. Das verrät dir den Weg für Scheibe 5.
    [neighbours] Springen gilt nicht: Jede Scheibe muss in der Mitte halten.
    [halfway] Damit eine Scheibe weiterkommt, müssen alle kleineren ans andere Ende.
    [direction] Hier gibt es nur eine Straße. Der erste Zug entscheidet alles.
    [row] Der kürzeste Weg führt durch jede Stellung, die es gibt.
    [shuttle] Finde den Takt: zweimal Scheibe 1, dann einmal eine andere.
    [one-way] Folge den Pfeilen. Ein Schritt zurück kostet zwei nach vorn.
    [next-door] Für einen Schritt von Scheibe 3 macht der kleine Turm zweimal zwei.
    [long-way] Scheibe 3 macht zwei Schritte, und der kleine Turm muss beiden ausweichen.
    [rush-hour] Wer die Ausfahrt verpasst, muss noch einmal ganz herum.
    [circle] Setz die Lösung aus deinen zwei Tricks zusammen: einen Stab weiter und zwei.
    [contrary] Scheibe 1 folgt den gepunkteten Pfeilen, alle anderen den durchgezogenen.
    [tailwind] Scheibe 3 ist nur einen Schritt vom Ziel entfernt. Die Arbeit steckt im Freiräumen.
    [headwind] Das Ziel sieht näher aus, doch Scheibe 3 braucht zwei Schritte dorthin.
    [whirl] Plane zuerst die großen Scheiben. Scheibe 1 muss ihnen nur ausweichen.
    [triangle] Bring den Dreierturm zweimal gegen den Wind weiter.
    [elbow-room] Bei zwei freien Stäben müssen sich die kleinen Scheiben keinen teilen.
    [sweep] Ein leerer Stab ist viel wert. Überlege gut, welchen du frei machst.
    [split] Parke die obere Hälfte auf einem Stab und versetze den Rest mit den drei anderen.
    [five] Mehrere niedrige Stapel kosten weniger Züge als ein hoher.
    [reve] Alles hängt davon ab, wie viele Scheiben du zuerst parkst.
    [carousel] Auf vier Stäben im Kreis können die Scheiben hintereinander herlaufen.
    [corridor] In einer längeren Reihe ist Platz zum Ausweichen, und es gibt mehr als einen Weg.
    [sprint] Verlass dich auf den Takt. Schaffst du es in zwei Minuten?
    [lucas] Das Original von 1883. Leg nie ungerade auf ungerade oder gerade auf gerade.
   *[toymaker] Nichts Neues, nur Geduld: 1.023 Züge ohne Fehler.
}
