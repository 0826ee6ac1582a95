local tale = require("ascent.tale")

local option = tale.option

local FACES = { "cultist_headpiece", "face_of_cleric", "gremlin_visage", "nloths_hungry_face", "ssserpent_head" }

event {
  name = "Face Trader",
  icon = "drama",
  pool = "shrine",
  once = true,
  condition = function(run) return run.act <= 2 end,
  enter = function(run)
    local hurt, gold = tale.share(run, 10), tale.harsh(run, 75, 50)
    tale.ask(run, "A man with a rack of masks admires your face. He would pay to touch it, or swap it outright.", {
      option("Let him touch", "Lose " .. hurt .. " HP. Gain " .. gold .. " Gold.", function()
        run:lose_hp(1, hurt)
        run:add("gold", gold)
      end),
      option("Swap", "Gain a face, for better or worse.", function() run:add_relic(1, FACES[run:random(#FACES)]) end),
      tale.leave(),
    })
  end,
}
