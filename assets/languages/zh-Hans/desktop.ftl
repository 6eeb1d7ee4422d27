desktop_window_title = 海战棋
desktop_alert_title = 海战棋
desktop_file_filter = 海战棋
desktop_needs_console = 要使用 --text、arena 和 --help，请获取 battleship-console 并在终端中运行。

desktop_no_display =
    海战棋找不到可显示窗口的屏幕。
    要在终端中游玩，请运行“{ $command }”。
desktop_no_opengl =
    海战棋无法启动窗口所需的 OpenGL 2.0。
    请安装或更新显卡驱动，或运行“{ $command }”在终端中游玩。
desktop_no_window =
    海战棋无法打开窗口。
    要在终端中游玩，请运行“{ $command }”。
desktop_panic =
    海战棋因内部错误而停止运行。
    重新启动即可从最后保存的一步继续。
desktop_background_panic =
    海战棋的部分功能因内部错误而停止运行。
    若声音或建议一直没有恢复，请重新启动游戏。
desktop_failure_log = 详情见 { $path }
desktop_failure_cause = 原因：{ $cause }

desktop_not_a_file = 这不是普通文件
desktop_loopback_only = --loopback 只允许 127.0.0.1
