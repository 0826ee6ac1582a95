-- The types of hero card that every game has.

---A card that deals damage.
card_type { name = "Attack", color = "#d9604f", icon = "sword" }

---A card that defends, moves or prepares.
card_type { name = "Skill", color = "#4f9bd9", icon = "shield" }

---A card with a lasting effect. It leaves the battle once played.
card_type { name = "Power", color = "#d9ac4f", icon = "sparkles", after_play = "gone" }

---A card that is put in a deck to get in the way.
card_type { name = "Status", color = "#8a8f9c", icon = "ban", clutter = true }
