entry-name = 海战棋
entry-comment = 抢先击沉电脑的舰队
entry-keywords = 海战棋;海战;战舰;军舰;舰队;海军;齐射;

loader-title = 海战棋
loader-loading = 正在加载……
loader-no-webgl = 本游戏需要 WebGL，但此浏览器不支持或已将其关闭。请在浏览器设置中开启图形加速，或换一个浏览器。
loader-failed = 游戏未能加载，或已停止运行。下次会从最后保存的一步继续。
loader-reload = 重新加载页面
