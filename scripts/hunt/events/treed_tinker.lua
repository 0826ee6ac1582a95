local picks = require("picks")
local rewards = require("expedition.rewards")

event {
  id = "treed_tinker",
  name = "The Treed Tinker",
  text = "A fight in the middle, which the party may pay to tilt, and a reward after it.",
  icon = "swords",
  color = "#d9604f",
  once = true,
  enter = function(run)
    local plan = run:choose {
      text = "Three wolves sit around an oak, as patient as churchgoers. From high in it comes a clank of pans. "
        .. '"No hurry," calls a voice. "But I do pay."',
      options = {
        { id = "leave", label = "Slip past" },
        { id = "charge", label = "Charge", text = "Fight the wolves, for a curio or Amber." },
        {
          id = "dazzle",
          label = "Burn Amber upwind, and then charge",
          text = "The wolves start with 2 Weak and 2 Vulnerable.",
          cost = { amber = 10 },
        },
      },
    }
    if plan.id == "leave" then return end

    run:battle("wolf_run", { monster_statuses = plan.id == "dazzle" and { weak = 2, vulnerable = 2 } or nil })
    rewards.recover(run)

    local thanks = {}
    for place, curio in ipairs(picks.some(run, run:relic_pool("curio"), 2)) do
      thanks[place] = { hero = run:random(#run.heroes), relic = curio.id }
    end
    table.insert(thanks, { id = "purse", label = "His purse", text = "Gain 60 Amber.", icon = "gem" })
    local pick = run:choose {
      text = 'He comes down a pan at a time, and unrolls his pack on the grass. "One thing," he says. "It was a low tree."',
      options = thanks,
    }
    if pick.id == "purse" then run:add("amber", 60) end
  end,
}
