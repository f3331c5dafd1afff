pile = الكومة { $pile }
pile-after = الكومة { "\u2066" }{ $pile } − { $count }{ "\u2069" }
counted-tokens = { $size ->
    [zero] { $size } من القطع
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $size } قطع
    [many] { $size } قطعة
   *[other] { $size } قطعة
}
spoken = الكومة { $pile }، { counted-tokens }.
bundle-is-paired = حزمتها التي بحجم { $bundle } مقرونة بحزمة الكومة { $pile }.
bundle-is-left-over = حزمتها التي بحجم { $bundle } بلا نظيرة.
number-to-take = العدد المراد أخذه
left-over = زائدة
confirm = خذ { $count }
taken = أُخذ { $count }
take-wins = الأفضل: خذ { $amounts }
a-move = خذ { $count } من { $pile }
a-move-within = خذ { $count } من { $pile }
from = من
any-amount = خذ *أي عدد* من كومة واحدة.
last-wins = من يأخذ القطعة الأخيرة *يفوز*.
last-loses = من يأخذ القطعة الأخيرة *يخسر*.
takes-nothing = يجب أخذ قطعة واحدة على الأقل في كل نقلة.
is-empty = الكومة { $pile } فارغة. اختر كومة أخرى.
has-only = الكومة { $pile } ليس فيها إلا { counted-tokens }.
