counter { name = "Favours", text = "What the town owes you.", icon = "handshake", scope = "run", shown = true }

campaign {
  name = "Election",
  map = function()
    return {
      { { name = "Market", encounter = "market" } },
      { { kind = "bookseller" }, { kind = "street" } },
      { { name = "Guildhall", encounter = "guildhall" } },
      { { kind = "bookseller" }, { kind = "street" } },
      { { name = "Council", icon = "gavel", encounter = "council" } },
    }
  end,
  after_fight = function(run, room)
    if room.last then return end
    run:add("favours", 3)
    local lessons = {}
    for place, offered in ipairs(run:card_pool(1)) do
      lessons[place] = { card = offered.id }
    end
    run:choose { title = "Learn a trick", options = lessons, skippable = true }
    run:choose {
      title = "The evening is yours",
      options = {
        { label = "Sleep", text = "Heal 15 HP.", heal = 15 },
        { label = "Rehearse", text = "Upgrade a card.", upgrade = true },
      },
    }
  end,
}
