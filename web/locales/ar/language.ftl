name = العربية
locale = ar
direction = rtl
heads-mark = ص
tails-mark = ك
heads-words = صورة, صوره, وجه
tails-words = كتابة, كتابه, ظهر
