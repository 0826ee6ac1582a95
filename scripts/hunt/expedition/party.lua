-- What rooms and events ask about the party as a whole.

local party = {}

---The number of the hero with the most HP, and that hero.
---@param run Run
---@return integer, RunHero
function party.healthiest(run)
  local heroes, best = run.heroes, 1
  for number, hero in ipairs(heroes) do
    if hero.hp > heroes[best].hp then best = number end
  end
  return best, heroes[best]
end

---The HP of the hero who has the least.
---@param run Run
---@return integer
function party.least_hp(run)
  local least = run.heroes[1].hp
  for _, hero in ipairs(run.heroes) do
    least = math.min(least, hero.hp)
  end
  return least
end

---The number of the hero with the most free potion slots.
---@param run Run
---@return integer
function party.porter(run)
  local best, most = 1, 0
  for number, hero in ipairs(run.heroes) do
    local free = hero.potion_slots - #hero.potions
    if free > most then
      best, most = number, free
    end
  end
  return best
end

---Everyone loses n HP.
---@param run Run
---@param n integer
function party.lose_hp(run, n)
  for number = 1, #run.heroes do
    run:lose_hp(number, n)
  end
end

return party
