title = { $screen } · Parity Lab
skip = 跳到正文
menu = 菜单
screens = 页面
show-bits = 显示 1 和 0
show-coins = 硬币（1 是正面）
share = 分享
full-screen = 全屏
no-full-screen = 浏览器不允许进入全屏。请试试 F11 或浏览器自己的菜单。
downloading = 正在加载“{ $screen }”…
not-downloaded = 无法加载“{ $screen }”。请检查网络后重试。如果仍然不行，请重新加载页面。
retry = 重试
cancel = 取消

back-to-start = 回到开头
open-whole = 在新标签页中打开

same-screen = 扫码打开这个页面
    .opens = 打开的就是你在这里看到的内容。
position-alone = 扫码加入
    .opens = 打开的是这个局面，可以动手玩，不带课程内容。
copy-link = 复制链接
link-copied = *链接已复制。*
link-not-copied = 浏览器不允许复制链接。请在下面选中它，自行复制。
link = 链接
embed = 嵌入代码
