-- The rarities that every game has. Rewards offer those with a `rank`.

---A card of a starting deck.
rarity { name = "Basic" }

---The commonest reward.
rarity { name = "Common", rank = 1 }

---A reward of the second rank.
rarity { name = "Uncommon", rank = 2, color = "#7db8f5" }

---A reward of the third rank.
rarity { name = "Rare", rank = 3, color = "#e9c06c" }

---What only a script gives.
rarity { name = "Special" }
