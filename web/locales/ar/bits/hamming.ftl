count-first = كان عدد الواحدات زوجيًا في كل مجموعة عند إرسال الكتلة. عُدّها، ثم أظهر خطوات الحل.
counted-heads = { $heads ->
    [zero] { $heads } من الواحدات
    [one] عملة واحدة تُظهر 1
    [two] عملتان تُظهران 1
    [few] { $heads } عملات تُظهر 1
    [many] { $heads } عملة تُظهر 1
   *[other] { $heads } عملة تُظهر 1
}
clicked = { $is-heads ->
    [yes] المربع { $square } يُظهر 1.
   *[no] المربع { $square } يُظهر 0.
}
