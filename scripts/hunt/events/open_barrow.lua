local picks = require("picks")

event {
  id = "open_barrow",
  name = "The Open Barrow",
  text = "A trophy, and a Dread with it. It comes once, and only past the first lair.",
  icon = "ghost",
  color = "#9db58a",
  once = true,
  condition = function(run) return run.floor > 4 and #run:relic_pool() > 0 end,
  enter = function(run)
    local trophy, options = picks.some(run, run:relic_pool(), 1)[1], {}
    for number, hero in ipairs(trophy and run.heroes or {}) do
      options[number] = {
        id = hero.kind,
        label = "The " .. hero.name .. " takes it, and a Dread",
        hero = number,
        relic = trophy.id,
        effect = function() run:add_card(number, "dread") end,
      }
    end
    table.insert(options, { id = "close", label = "Roll the stone back", text = "Remove a card.", remove = true })
    table.insert(options, { id = "leave", label = "Touch nothing" })
    run:choose {
      text = "Someone has rolled the stone away, from the inside. The hunter who was laid here has gone out, "
        .. "and has left her finest trophy on the slab. She will notice.",
      options = options,
    }
  end,
}
