local tale = require("ascent.tale")

local option = tale.option

event {
  name = "The Moai Head",
  icon = "scan-face",
  pool = "act3",
  once = true,
  condition = function(run) return run:has_relic("golden_idol") ~= nil or run.heroes[1].hp * 2 <= run.heroes[1].max_hp end,
  enter = function(run)
    local lost = tale.share(run, tale.harsh(run, 12.5, 18), "nearest")
    tale.ask(
      run,
      "A stone head fills the wall, with its mouth open. The carvings show people going in sick and coming out well.",
      {
        option("Climb in", "Lose " .. lost .. " max HP. Heal fully.", function()
          run:gain_max_hp(1, -lost)
          tale.heal_fully(run)
        end),
        option("Feed it the idol", "Lose the Golden Idol. Gain 333 Gold.", function()
          run:remove_relic(1, "golden_idol")
          run:add("gold", 333)
        end, { enabled = run:has_relic("golden_idol") ~= nil, reason = "You have no Golden Idol." }),
        tale.leave(),
      }
    )
  end,
}
