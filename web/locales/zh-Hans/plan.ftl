topics = *教学内容：*{ $topics }。
minutes = { $minutes } 分钟
other-name = *别名：*这些课把为奇的各奇偶组之和叫作“棋盘的数”。有些书称它为校验和。
