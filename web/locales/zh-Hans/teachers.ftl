name = 教学
headline = 明天就能上的课
lead = 每节课都有幻灯片、打印材料和自动批改的作业。课堂上学生无需设备。
carry-on = 从环节 { $number } 继续：{ $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] { $youngest } 至 { $oldest } 岁 · { $minutes } 分钟
   *[other] { $youngest } 至 { $oldest } 岁 · { $periods } × { $minutes } 分钟
}
present = 演示
plan = 教案
copy = 改编成我的
your-homework = 你布置的作业
handed-in = 已交 { $count } 人
handed-in-of = 已交 { $count } 人，共 { $class } 人
handed-in-waiting = { handed-in-of }，*{ $waiting } 个姓名待核对*
homework = 布置作业
    .about = 用设备或用纸
marking = 批改作业
    .about = 查看成绩和错误
own = 你的课
    .about = 从任意棋盘开始
kit = 不插电学具
    .about = 配真硬币的棋盘
sharing = 分享或嵌入
    .about = 在任意页面摆好局面，再按*分享*。你会得到一个链接、一个 QR 二维码，还有一段能把这个局面嵌入学习平台的代码。
offline = 没有网络时
    .about = 访问过一次后，Parity Lab 就能离线使用，还可以通过浏览器安装。单文件版可以从 U 盘运行。
    .download = 下载单文件版
present-part = 演示第 { $number } 次
in-period = { $name }（第 { $number } 节）
in-meeting = { $name }（第 { $number } 次）
pack = 打印材料
