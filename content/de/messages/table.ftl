title = Nimber-Tabellen
caption = { $op ->
    [add] Nim-Addition
   *[mul] Nim-Multiplikation
} von 0 bis { $last }
picture = { $caption }, als Bild. Die Pfeiltasten wählen eine Zelle, Plus und Minus zoomen.
picture-in-print = Die Farben stehen für die Werte. Die Zahlen druckst du unter „Export“ mit „Drucken“.
quiz-name = Quiz zu { $op ->
    [add] Nim-Summen
    [mul] Nim-Produkten
   *[both] Nim-Summen und -Produkten
} bis { $last }, mit { $blanks ->
    [one] einer Lücke
   *[other] { $blanks } Lücken
}
cell-lit = markiert
cell-outside = verlässt die Menge
cell-blank = Lücke
cell-right = richtig beantwortet
cell-wrong = deine Antwort, sie ist falsch
cell-given = deine Antwort

accepts-power = Erlaubt ist hier eine Zweierpotenz von { $least } bis { $most }.
accepts-cell = Erlaubt sind Zeile und Spalte von 0 bis { $last }, etwa 0,1.
accepts-questions = Erlaubt sind bis zu 100 Summen oder Produkte aus den gezeigten Tabellen, mit Zahlen von 0 bis { $last }, etwa 1+1,0+1 oder 1*1.
accepts-answers = Erlaubt sind bis zu { $blanks } Zahlen von 0 bis 255, durch Kommas getrennt, und - für eine offene Lücke.
accepts-corner = Erlaubt sind Zeile und Spalte einer Zelle links oberhalb der gewählten.
accepts-generator = Erlaubt ist ein Element, dessen Potenzen ganz GF({ $size }) außer 0 durchlaufen, etwa { $least }.

operation = Tabelle
add = ⊕ Summe
mul = ⊗ Produkt
both = Beide
quiz = Quiz
zoom-in = Vergrößern
zoom-out = Verkleinern
pan-left = Nach links
pan-up = Nach oben
pan-down = Nach unten
pan-right = Nach rechts
large-cells = Größere Zellen
size = Größe
base = Zahlen
decimal = Dezimal
binary = Binär
hexadecimal = Hex
blanks = Lücken
bad-blanks = Dieses Quiz kann 1 bis { NUMBER($most) } Lücken haben.
pick-blanks = Selbst wählen
how-to-pick = Wähle die Zellen, nach denen gefragt werden soll. Wählst du eine Lücke noch einmal, füllt sie sich wieder. Schalte „Selbst wählen“ aus, wenn du alle hast.
hold-back = Antworten erst am Ende auswerten
export = Export
leave-blank = Zellen leer lassen
print = Drucken
steps-latex = Der Rechenweg zur gewählten Zelle als LaTeX
prints-in-blocks = Die Zahlen werden in Blöcken zu 16 × 16 gedruckt.
zoom-to-print = In dieser Größe wird die Tabelle als Bild gedruckt, ohne Zahlen. Vergrößere sie, um die Zahlen eines Ausschnitts zu drucken. Die Dateien enthalten die ganze Tabelle.

explanation = Erklärung
invitation = Wähle eine Zelle und sieh, woher ihr Wert kommt.
about-sums = Die Nim-Summe ⊕ addiert binär, aber ohne Übertrag.
about-products = Das Nim-Produkt ⊗ multipliziert man aus wie jedes andere. Dazu braucht es nur zwei Regeln:
keys = Auch mit den Pfeiltasten kommst du durch die Tabelle.
method = Erklären mit
by-columns = Binär
by-steps = Schritte
by-mex = mex
by-field = Körper
step-back = Voriger Schritt
step-on = Nächster Schritt
in-decimal = Dezimal: { $equation }
no-carries = Schreibe beide Zahlen binär. Zwei Einsen in einer Spalte heben sich auf, einen Übertrag gibt es nicht.
sum-mex = Jeder Wert links von der Zelle oder über ihr ist ausgeschlossen.
product-mex = Jedes Rechteck von der Zelle nach links oben schließt die Nim-Summe seiner drei anderen Ecken aus.
no-rectangle = Nach links oben ist kein Platz für ein Rechteck, also ist nichts ausgeschlossen.
least-free = Der kleinste übrige Wert, der mex, ist{ "\u00a0" }{ $value }.
excluded-values = Ausgeschlossene Werte. Wähle einen, um sein Rechteck zu sehen.
rectangle = Rechteck { NUMBER($number) } von { NUMBER($count) } für den Wert { $value }
next-rectangle = Nächstes Rechteck für diesen Wert

patterns = Muster
overlay = Markieren
no-overlay = Nichts
equal = Gleiche Werte
subfields = Teilkörper
inverses = Inverse
squares = Quadrate
powers = Potenzen
element = Potenzen von
bad-element = Bei „Potenzen von“ geht eine ganze Zahl von 0 bis { $last }.
color = Nach Wert färben
equal-unselected = Wähle eine Zelle, um alle Zellen mit demselben Wert zu markieren.
equal-note = Alle Zellen mit dem Wert { $value } sind markiert.
subfields-note = Jedes umrandete Quadrat ist ein Körper: Summen und Produkte bleiben darin. Größen: { $sizes }.
inverses-note = { $op ->
    [add] Die Nullen liegen auf der Diagonale: Jeder Nimber ist seine eigene Gegenzahl.
   *[mul] Wo eine 1 markiert ist, sind Zeile und Spalte zueinander invers.
}
squares-note = { $op ->
    [add] Die Diagonale zeigt: a ⊕ a ist immer 0.
   *[mul] Auf der Diagonale stehen die Quadrate a ⊗ a. Keine zwei sind gleich.
}
multiples-note = Wer immer wieder { $element } addiert, erhält nur { $element } und 0. Potenzen stehen in der Tabelle der Produkte.
powers-of-zero = Jede Potenz von 0 ab der ersten ist 0.
powers-note = Die Potenzen von { $element } sind { $list }. Die Ordnung ist { $order }.
outside = { $form ->
    [grid] Schraffierte
   *[picture] Rote
} Produkte verlassen die Menge: Die Nimbers unter { $size } bilden keinen Körper.

tally = { $answered } von { $blanks } beantwortet, { $right } richtig
tally-held-back = { $answered } von { $blanks } beantwortet
attempt = { $number }. Versuch
held-back = Ausgewertet wird, sobald jede Lücke eine Antwort hat. Bis dahin kannst du deine Antworten ändern.
your-answer = Deine Antwort
your-binary-answer = Deine Antwort, binär
your-hex-answer = Deine Antwort, hexadezimal
check = Prüfen
keep-answer = Weiter
finish = Auswerten
unreadable-answer = Gib eine ganze Zahl von 0 bis { $most } ein.
right = Das stimmt.
wrong = Nein, { $answer } stimmt nicht. { $why }
mistake-ordinary = { $op ->
    [add] Das ist die gewöhnliche Summe; die Nim-Summe hat keinen Übertrag.
   *[mul] Das ist das gewöhnliche Produkt; das Nim-Produkt folgt den Schritten unten.
}
mistake-other-operation = { $op ->
    [add] Das ist das Nim-Produkt, doch in dieser Tabelle stehen Summen.
   *[mul] Das ist die Nim-Summe, doch in dieser Tabelle stehen Produkte.
}
mistake-carried = Das ergeben die richtigen Teile, wenn man sie mit Übertrag addiert. Bilde stattdessen ihre Nim-Summe.
mistake-digit = { $op ->
    [add] Sieh dir die Binärspalte für { $weight } noch einmal an.
   *[mul] Die Binärziffer für { $weight } ist falsch. Vergleiche deine Schritte mit denen unten.
}
next-blank = Nächste Lücke
result = Geschafft: { $right } von { $blanks } richtig, das sind { $score }{ "\u00a0" }%.
try-again = Noch einmal
undo-retry = Zurück zum letzten Versuch
new-quiz = Neues Quiz

see-field = Den Körper GF({ $size }) erkunden
field-element = Element
generator = Erzeuger g
order = Ordnung
inverse = Inverses
root = Quadratwurzel
smallest-field = Kleinster Teilkörper
conjugates = Konjugierte
minimal-polynomial = Minimalpolynom
logarithm = Logarithmus zur Basis g
polynomial = Als Polynom in g
has-none = gibt es nicht
wheel = Die Potenzen von { $generator }, im Uhrzeigersinn auf einem Rad
wheel-note = Die Potenzen von g, außen ihre Exponenten. Beim Multiplizieren addieren sich die Winkel; eine Runde ist { $turn }.
wheel-product = Beim Multiplizieren addieren sich die Winkel: { $equation }
