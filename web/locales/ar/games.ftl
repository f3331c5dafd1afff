wins = { $player ->
    [first] فاز اللاعب الأول!
    [second] فاز اللاعب الثاني!
    [you] لقد فزت!
   *[computer] فاز الحاسوب!
}
to-move = { $player ->
    [first] دور اللاعب الأول
    [second] دور اللاعب الثاني
    [you] دورك
   *[computer] الحاسوب يفكّر…
}
to-move-spoken = { to-move }.
player = اللاعب { $number }
can-force-a-win = { $player ->
    [first] يستطيع اللاعب الأول أن يضمن الفوز
    [second] يستطيع اللاعب الثاني أن يضمن الفوز
    [you] يمكنك ضمان الفوز
   *[computer] يستطيع الحاسوب أن يضمن الفوز
}
play-computer = العب ضد الحاسوب
game-over = انتهت اللعبة. ابدأها من جديد، أو تراجع عن نقلة.
computers-turn = الدور للحاسوب.
no-move-wins = لا نقلة رابحة
show-sum = مجموع نيم
show-moves = النقلات الرابحة
review = مراجعة
restart = من جديد
beat-a-person = كان بوسع أحدكما أن يضمن الفوز منذ البداية. هل تعرفان من هو في اللعبة القادمة؟
beat-easy = الحاسوب المبتدئ يلعب عشوائيًا. أما المتوسط فيفكّر.
beat-medium = الحاسوب المتوسط يخطئ أحيانًا. أما المثالي فلا يخطئ أبدًا.
beat-perfect = هزمت الحاسوب الذي لا يخطئ أبدًا.
could-be-won = لكن الفوز بهذه اللعبة ممكن. حاول مجددًا، أو انظر أين انقلبت اللعبة.
lost-from-the-start = كان بوسعي أن أضمن الفوز منذ البداية. بدّل من يبدأ، ويصبح ذلك بوسعك.
over-at-once = لا توجد نقلة ممكنة. جهّز وضعًا آخر.
play-again = العب مجددًا
swap-first = بدّل والعب مجددًا
see-review = مراجعة اللعبة
try-medium = العب ضد الحاسوب المتوسط
try-perfect = العب ضد الحاسوب المثالي
game = اللعبة
two-players = لاعبان
easy = حاسوب مبتدئ
medium = حاسوب متوسط
perfect = حاسوب مثالي
first = البادئ
you = أنت
computer = الحاسوب
no-moves = لم تُلعب أي نقلة بعد.
first-miss-was = أول فوز ضائع كان في *النقلة { $turn }*.
no-miss = لم يضيّع أحد فوزًا.
then-last-wins = كانت القاعدة حينها أن من يأخذ القطعة الأخيرة يفوز.
then-last-loses = كانت القاعدة حينها أن من يأخذ القطعة الأخيرة يخسر.
change-move = غيّر هذه النقلة
change-move-spoken = غيّر هذه النقلة: النقلة { $turn }
first-miss = *أول فوز ضائع.*
miss = *فوز ضائع.*
at-the-start = في البداية: { $standing }
moves = النقلات
page = من { $first } إلى { $last }
