in-line = Zeile { $line }: { $flaw }
flaw = { $cause ->
    [encoding] Das ist kein Text in UTF-8. Speichere die Datei als reinen Text mit dieser Kodierung.
    [too-large] Die Datei ist größer als { $detail } kB.
    [too-long] „{ $subject }“… ist zu lang. Erlaubt sind { $detail } Zeichen.
    [too-many-steps] Eine Lektion hat höchstens { $detail } Schritte.
    [too-much-work] Das auszurechnen dauert zu lange. Nimm kleinere Zahlen oder Spielbretter.
    [too-deep] Das ist zu tief verschachtelt.
    [html] HTML ist nicht erlaubt: „{ $subject }“. Zwischen Backticks erscheint es als Code.
    [not-one-line] „{ $subject }“ muss eine Zeile Fließtext sein.
    [lone-dollar] Ein $ beginnt keine Formel in „{ $subject }“.
    [formula] Die Formel „{ $subject }“ enthält einen Fehler. { $detail }
    [formula-style] Die Formel „{ $subject }“ braucht eine Formatierung wie etwa eine Farbe, und die gibt es hier nicht.
    [address] Der Link „{ $subject }“ führt nirgendwohin. Eine Adresse beginnt mit #/ oder https://.
    [no-page] Unter #/{ $detail } gibt es keine Seite „{ $subject }“.
    [figure-in-text] Die Abbildung „{ $subject }“ braucht einen eigenen Absatz ohne weiteren Text.
    [figure-kind] „{ $subject }“ lässt sich nicht zeigen. Bilder werden nicht geladen. Als Abbildungen gibt es board, graph, heaps, values und table.
    [figure-size] Die Abbildung „{ $subject }“ ist zu groß. Ihre Grenze ist { $detail }, und ein Graph hat drei Stäbe.
    [no-caption] Die Abbildung „{ $subject }“ braucht eine Unterschrift.
    [open-call] Bei „{ $subject }“ fehlt das { $detail }.
    [no-function] „{ $subject }“: Diese Funktion gibt es nicht, oder sie erwartet andere Angaben.
    [range] „{ $subject }“: Einen Bereich schreibst du als 1..8, mit höchstens { $detail } Zahlen.
    [not-whole] „{ $subject }“ ist keine ganze Zahl im erlaubten Bereich.
    [not-a-count] „{ $subject }“ ergibt keine Anzahl.
    [expression] Der Rechner nimmt „{ $subject }“ nicht an.
    [no-heap-game] „{ $subject }“ ist kein Spiel mit Haufen.
    [no-period] Für „{ $subject }“ ergeben { $detail } Haufen noch keine Periode.
    [upper-bound] Für diesen Turm ist nur eine obere Schranke bekannt.
    [long-solution] Die Lösung hat mehr als { $detail } Züge.
    [no-move] Die Lösung hat keinen Zug „{ $subject }“.
    [no-puzzle-option] „{ $subject }“ legt nichts davon fest: { $detail }.
    [no-widget] Ein Widget „{ $subject }“ gibt es nicht.
    [no-option] „{ $detail }“ hat keine Option „{ $subject }“.
    [bad-value] „{ $subject }“ geht nicht. Im Link des Widgets selbst erfährst du, warum.
    [bad-value-of] „{ $subject }“ geht nicht. Erlaubt ist: { $detail }.
    [no-feature] „{ $subject }“ ist nichts, was sich einblenden lässt.
    [no-title] Eine Lektion beginnt mit „# Titel“.
    [no-name] „{ $subject }“ muss mit einem Namen aus Kleinbuchstaben, Ziffern und Bindestrichen enden: { $detail }.
    [same-name] Zwei Schritte heißen „{ $subject }“.
    [no-closing] Eine Lektion endet mit den Abschnitten { $detail }.
    [open-fence] Der Block „{ $subject }“ wird nie mit ``` geschlossen.
    [not-a-setting] Die Einstellung „{ $subject }“ muss die Form „name: wert“ haben.
    [no-setting] Eine Einstellung „{ $subject }“ gibt es hier nicht, nur { $detail }.
    [set-twice] „{ $subject }“ ist doppelt angegeben.
    [needs-number] Die Einstellung „{ $subject }“ muss eine Zahl bis 255 sein.
    [topic] Für die Einstellung „topic“ ist erlaubt: { $detail }.
    [misplaced] „{ $subject }“ gehört nicht hierher.
    [needs-goal] „{ $subject }“ braucht ein Ziel (goal).
    [no-questions] Eine Lektion braucht einen Schritt mit einem Ziel (goal).
    [no-lesson] Eine Lektion „{ $subject }“ gibt es nicht.
    [no-step] Die Lektion hat keinen Schritt „{ $subject }“.
    [no-goal] Ein Ziel „{ $subject }“ gibt es nicht, nur { $detail }.
    [goal-form] Mit „{ $subject }“ kann dieses Ziel nichts anfangen. Ein Beispiel: { $detail }.
    [not-computed] Die Zahl eines Ziels muss berechnet werden: Schreib sie mit { $detail }.
    [no-task] Ein Ziel braucht einen Abschnitt „### task“.
    [no-text] Die Frage hat noch keinen Text.
    [no-answer] Die richtige Antwort fehlt noch.
    [right-choice] Genau eine Antwort muss als richtig markiert sein.
    [few-choices] Es muss mindestens zwei Antworten zur Auswahl geben, und keine darf leer sein.
    [hint-for-right-choice] Die richtige Antwort bekommt keinen Tipp: Erkläre sie unter „### rule“.
    [no-general-hint] Ein Ziel braucht einen Abschnitt „### wrong“ für beliebige Fehler.
    [empty-hint] Jeder Fehler und jede falsche Antwort braucht einen Tipp.
    [no-such-mistake] Zu diesem Ziel gibt es keinen Fehler „{ $subject }“.
    [right-answer] „{ $subject }“ ist gar kein Fehler.
    [needs-widget] Dieses Ziel braucht das Widget „{ $subject }“.
    [needs-computer] Für dieses Ziel muss der Computer der Gegner sein.
    [moves-beside-goal] Ein Spiel mit Ziel verträgt kein „moves“: Gib ihm eine andere Startstellung.
    [mode-beside-goal] In diesem Modus des Widgets lässt sich das Ziel nicht prüfen.
    [too-many-positions] Ein Turm mit Ziel hat höchstens { $detail } Stellungen, etwa 9 Scheiben auf drei Stäben.
    [met-already] Das Ziel ist schon erreicht, bevor jemand etwas tut.
    [unwinnable] Das Ziel ist nicht zu erreichen: Gegen das beste Spiel kann diese Seite nicht gewinnen.
   *[unsolvable] Das Ziel ist nicht zu erreichen: Es wurde keine passende Antwort gefunden.
}
