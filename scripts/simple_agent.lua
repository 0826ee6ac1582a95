-- The simple agent looks one move ahead, and makes the one that is worth most.

agent {
  id = "simple",
  life = 100,

  play = function(move)
    local offence = move.damage + 0.5 * move.broken + 8 * move.kills + 1000 * move.victory
    local defence = 0.9 * move.block + 1.2 * move.hp
    local set_up = 2 * move.buffs + 2.5 * move.cards + math.min(move.lasting, 3)
    -- Walking is for a hero who has nothing to hit.
    local position = (1 - move.had_opening) * (0.4 * move.closer + 2 * math.max(move.openings, 0))
    local worth = offence + defence + set_up + position + 60 * move.progress - 30 * move.potion * move.health
    if move.cost < 0 then return worth - 4 * move.cost end
    return worth / (move.cost + 0.5)
  end,

  offer = function(option)
    local card = option.card * (2 + option.rarity - 0.08 * option.deck_size)
    return card + 8 * option.relic + 2 * option.potion + 5 * option.upgrade + option.heal * (1 - option.health) * 0.7
  end,
}
