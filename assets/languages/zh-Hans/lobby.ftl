lobby_opening = 正在生成邀请码……
lobby_calling_note = 房主一应答，对局就开始。在此之前会持续呼叫。
lobby_meanwhile = 先玩点别的
lobby_leave = 离开
lobby_no_connection = 无连接
lobby_waiting = 等待朋友加入
lobby_calling = 正在呼叫房主
lobby_setting_up = 正在与 { $name } 建立对局
lobby_knock = 局域网中的 { $name } 请求加入。
lobby_accept = 接受
lobby_decline = 拒绝
lobby_kde = 请朋友在 KDE Naval Battle 中选择“游戏 › 连接到游戏”，并填写：
lobby_hostname = 主机名
lobby_port = 端口
lobby_kde_copied =
    主机名：{ $host }
    端口：{ $port }
    { $invitation }
lobby_invitation = 用任意聊天软件发送此邀请码，让朋友粘贴到“游戏 › 加入对局”。
lobby_copy = 复制
lobby_copied = 已复制。
lobby_privacy = 谁能看到？
lobby_friend = 你的朋友
lobby_versus = VS
