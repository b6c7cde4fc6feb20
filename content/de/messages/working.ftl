columns = Die Nim-Summe in Binärspalten
lemmas = Nebenrechnungen
rule-number = Regel { $number }
first-rule = Verschiedene Fermatsche Zweierpotenzen (2, 4, 16, 256, …) multipliziert man wie gewohnt.
second-rule = Für jede solche Zahl F gilt F ⊗ F = 3F/2.

zero = 0 mal etwas ist 0
one = 1 ändert nichts
split = in Zweierpotenzen
distribute = ausmultiplizieren
factor = in Fermat-Faktoren
regroup = umordnen
distinct-fermat = Regel 1: wie gewohnt
fermat-square = Regel 2: F ⊗ F = 3F/2
substitute = Produkte ausrechnen
add = nim-addieren
