seal_about = 在你开第一炮之前，敌方已用这个指纹封存了舰队。此后只要有一艘舰移动过，最后公开的舰队就会与它不符。
seal_fingerprint = 指纹（SHA-256）
seal_fleet_and_salt = 舰队与随机盐值
seal_check = 自行核验
seal_copy = 复制
seal_later = 战斗结束后，舰队会在这里公开并接受核验。
seal_own_ships = 敌方同样看不到你的军舰，只能得知自己每一炮的结果。
