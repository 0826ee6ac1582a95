local tale = require("ascent.tale")

local option = tale.option

event {
  name = "Scrap Ooze",
  icon = "magnet",
  pool = "act1",
  once = true,
  enter = function(run)
    for tries = 0, 8 do
      local hurt, odds = tale.harsh(run, 3, 5) + tries, 25 + 10 * tries
      local reach = option("Reach in", "Lose " .. hurt .. " HP. " .. math.min(odds, 100) .. "% to find a relic.")
      if
        tale.ask(
          run,
          "A slime has swallowed more blades than it can carry. Something glints among them.",
          { reach, tale.leave() }
        ) == "leave"
      then
        return
      end
      run:lose_hp(1, hurt)
      if run:random(100) <= odds + 1 then return tale.gain_relic(run) end
    end
  end,
}
