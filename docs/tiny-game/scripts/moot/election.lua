campaign {
  name = "Election",
  map = function() return { { { name = "Market" } }, { { name = "Guildhall" } }, { { name = "Council" } } } end,
  enter = function(run, room) run:fight(room.name:lower()) end,
  after_fight = function(run, room)
    if room.name == "Council" then return end
    local lessons = {}
    for place, offered in ipairs(run:card_pool(1)) do
      lessons[place] = { card = offered.id }
    end
    run:offer { title = "Learn a trick", options = lessons, skippable = true }
    run:offer {
      title = "The evening is yours",
      options = { { label = "Sleep", heal = 15 }, { label = "Rehearse", upgrade = true } },
    }
  end,
}
