title = Nimber tables
caption = { $op ->
    [add] Nim addition
   *[mul] Nim multiplication
} from 0 to { $last }
picture = { $caption }, as a picture. The arrow keys select a cell; plus and minus zoom.
picture-in-print = Colours stand for the values. To print the numbers, use Print under Export.
quiz-name = Quiz on { $op ->
    [add] nim-sums
    [mul] nim products
   *[both] nim-sums and products
} up to { $last }, with { $blanks ->
    [one] one blank
   *[other] { $blanks } blanks
}
cell-lit = highlighted
cell-outside = leaves the set
cell-blank = blank
cell-right = answered correctly
cell-wrong = your answer, which is wrong
cell-given = your answer

accepts-power = Here it takes a power of two from { $least } to { $most }.
accepts-cell = It takes a row and a column from 0 to { $last }, such as 0,1.
accepts-questions = It takes up to 100 sums or products from the tables shown, of numbers from 0 to { $last }, such as 1+1,0+1 or 1*1.
accepts-answers = It takes up to { $blanks } numbers from 0 to 255 with commas between them, and - for an open blank.
accepts-corner = It takes the row and column of a cell above and to the left of the selected one.
accepts-generator = It takes an element whose powers run through all of GF({ $size }) but 0, such as { $least }.

operation = Table
add = ⊕ Sum
mul = ⊗ Product
both = Both
quiz = Quiz
zoom-in = Zoom in
zoom-out = Zoom out
pan-left = Move left
pan-up = Move up
pan-down = Move down
pan-right = Move right
large-cells = Larger cells
size = Size
base = Numbers
decimal = Decimal
binary = Binary
hexadecimal = Hex
blanks = Blanks
bad-blanks = This quiz can have from 1 to { NUMBER($most) } blanks.
pick-blanks = Pick by hand
how-to-pick = Pick the cells to ask about. Pick a blank again to fill it back in. When you have them all, turn “Pick by hand” off.
hold-back = Mark the answers only at the end
export = Export
leave-blank = Leave the cells blank
print = Print
steps-latex = The steps for the selected cell, as LaTeX
prints-in-blocks = The numbers are printed in blocks of 16 × 16.
zoom-to-print = At this size the table prints as a picture, without numbers. Zoom in to print the numbers of one part. The files hold the whole table.

explanation = Explanation
invitation = Pick a cell to see where its value comes from.
about-sums = The nim-sum ⊕ adds in binary, but without carrying.
about-products = The nim product ⊗ multiplies out like any other, and needs only two rules:
keys = The arrow keys move through the table, too.
method = Explain by
by-columns = Binary
by-steps = Steps
by-mex = mex
by-field = Field
step-back = Previous step
step-on = Next step
in-decimal = In decimal: { $equation }
no-carries = Write both numbers in binary. Two ones in a column cancel, and nothing is carried.
sum-mex = Every value to the left of the cell or above it is excluded.
product-mex = Every rectangle up and to the left of the cell excludes the nim-sum of its other three corners.
no-rectangle = There is no room for a rectangle up and to the left of the cell, so nothing is excluded.
least-free = The least value left over, the mex, is{ "\u00a0" }{ $value }.
excluded-values = Excluded values. Pick one to see its rectangle.
rectangle = Rectangle { NUMBER($number) } of { NUMBER($count) } for the value { $value }
next-rectangle = Next rectangle for this value

patterns = Patterns
overlay = Highlight
no-overlay = Nothing
equal = Equal values
subfields = Subfields
inverses = Inverses
squares = Squares
powers = Powers
element = Powers of
bad-element = “Powers of” takes a whole number from 0 to { $last }.
color = Colour by value
equal-unselected = Pick a cell to highlight all cells with the same value.
equal-note = All cells with the value { $value } are highlighted.
subfields-note = Each outlined square is a field: its sums and products stay inside it. Sizes: { $sizes }.
inverses-note = { $op ->
    [add] The zeros lie on the diagonal: every nimber is its own negative.
   *[mul] Where a 1 is highlighted, row and column are each other’s inverse.
}
squares-note = { $op ->
    [add] The diagonal shows that a ⊕ a is always 0.
   *[mul] The diagonal holds the squares a ⊗ a. No two are the same.
}
multiples-note = Adding { $element } again and again only ever gives { $element } and 0. Powers are in the table of products.
powers-of-zero = Every power of 0 from the first on is 0.
powers-note = The powers of { $element } are { $list }. Its order is { $order }.
outside = { $form ->
    [grid] Hatched
   *[picture] Red
} products leave the set: the nimbers below { $size } are not a field.

tally = { $answered } of { $blanks } answered, { $right } right
tally-held-back = { $answered } of { $blanks } answered
attempt = attempt { $number }
held-back = Your answers are marked once every blank has one. Until then you can change them.
your-answer = Your answer
your-binary-answer = Your answer, in binary
your-hex-answer = Your answer, in hex
check = Check
keep-answer = Next
finish = Finish
unreadable-answer = Type a whole number from 0 to { $most }.
right = That’s right.
wrong = No, it isn’t { $answer }. { $why }
mistake-ordinary = { $op ->
    [add] That is the ordinary sum; a nim-sum carries nothing.
   *[mul] That is the ordinary product; a nim product follows the steps below.
}
mistake-other-operation = { $op ->
    [add] That is the nim product, but this table holds sums.
   *[mul] That is the nim-sum, but this table holds products.
}
mistake-carried = That is what the right parts give when added with carries. Nim-add them instead.
mistake-digit = { $op ->
    [add] Look at the binary column for { $weight } again.
   *[mul] Its binary digit for { $weight } is wrong. Compare your steps with those below.
}
next-blank = Next blank
result = Finished: { $right } of { $blanks } right, which is { $score }%.
try-again = Try again
undo-retry = Back to my last attempt
new-quiz = New quiz

see-field = Explore the field GF({ $size })
field-element = Element
generator = Generator g
order = Order
inverse = Inverse
root = Square root
smallest-field = Smallest subfield
conjugates = Conjugates
minimal-polynomial = Minimal polynomial
logarithm = Logarithm to base g
polynomial = As a polynomial in g
has-none = none
wheel = The powers of { $generator }, arranged clockwise on a wheel
wheel-note = The powers of g, with their exponents outside. Multiplying adds angles; a full turn is { $turn }.
wheel-product = Multiplying adds the angles: { $equation }
