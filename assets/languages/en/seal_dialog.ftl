### The proof that the enemy's ships never move.

seal_about = Before your first shot, the enemy sealed its fleet with this fingerprint. Had a ship moved since, the fleet shown at the end would not match it.
seal_fingerprint = Fingerprint (SHA-256)
seal_fleet_and_salt = The fleet, and a random salt
seal_check = Check it yourself
seal_copy = Copy
seal_later = When the battle ends, the fleet is shown here and checked.
seal_own_ships = The enemy never sees your ships either: it is told only the results of its own shots.
