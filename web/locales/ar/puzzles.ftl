name = ألغاز
favourites = ابدأ بخدعة
groups = إشارات سرية
errors = كشف الأخطاء
games = نيم متنكّرة
suits = من عمر { $age } · { $minutes } د
show-answers = إظهار الإجابات
hide-answers = إخفاء الإجابات
