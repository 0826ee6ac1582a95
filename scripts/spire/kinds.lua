card_type { name = "Curse", color = "#7a5a9c", icon = "skull", clutter = true }

rarity { name = "Boss", color = "#e0604c" }
rarity { name = "Shop", color = "#7fc98a" }
rarity { name = "Event", color = "#b387e0" }
