columns = The nim-sum in binary columns
lemmas = Side calculations
rule-number = rule { $number }
first-rule = Different Fermat 2-powers (2, 4, 16, 256, …) multiply as usual.
second-rule = For each such number F, F ⊗ F = 3F/2.

zero = 0 times anything is 0
one = 1 changes nothing
split = as powers of two
distribute = multiply out
factor = as Fermat 2-powers
regroup = regroup
distinct-fermat = rule 1: multiply as usual
fermat-square = rule 2: F ⊗ F = 3F/2
substitute = work out each product
add = nim-add
