local party = require("expedition.party")

local STING = 5

event {
  id = "bee_tree",
  name = "The Bee Tree",
  text = "Push your luck: each comb is likelier to sting than the last.",
  icon = "hexagon",
  color = "#f0b04c",
  weight = 2,
  enter = function(run)
    local climber = party.healthiest(run)
    local scene = "A dead lime tree hums like a plucked string. Three combs hang in the split of its trunk, "
      .. "each higher than the last, and each better guarded."
    for comb = 1, 3 do
      local hero, risk = run.heroes[climber], 25 * comb
      local pick = run:choose {
        text = scene,
        options = {
          {
            id = "climb",
            label = "Send the " .. hero.name .. " up",
            text = "Take a Wild Honey. " .. risk .. "%: lose " .. STING .. " HP and fall, with nothing.",
            enabled = hero.hp > STING,
            reason = "One more sting would be the last.",
          },
          { id = "leave", label = "Leave the bees in peace" },
        },
      }
      if pick.id == "leave" then return end
      if run:random(100) <= risk then
        run:tell("The whole tree comes out at once.")
        return run:lose_hp(climber, STING)
      end
      run:add_potion(party.porter(run), "wild_honey")
      scene = "The comb comes away whole. Overhead, the humming has gone up a note."
    end
  end,
}
