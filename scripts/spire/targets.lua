---What a monster's card aims at. Should there be several heroes, it is any one of them.
targets.hero = targeting { text = "The {enemy}", among = "enemies", take = "random" }
