topics = *教学内容：*{ $topics }。
