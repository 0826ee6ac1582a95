local picks = require("picks")
local shop = require("shop")

room {
  name = "Camp",
  text = "Rest, or train.",
  color = "#f08a40",
  icon = "tent",
  enter = function(run)
    run:choose {
      options = {
        { label = "Rest", text = "Heal 14 HP.", heal = 14 },
        { label = "Train", text = "Upgrade a card.", upgrade = true },
      },
    }
  end,
}

room {
  name = "Pedlar",
  text = "Spend your Coins.",
  color = "#f0cf6b",
  icon = "store",
  enter = function(run)
    shop.visit(run, {
      wares = function()
        local wares = { { relic = "warm_stone", cost = { coins = 30 } } }
        for _, found in ipairs(picks.some(run, run:card_pool(1), 3)) do
          table.insert(wares, { card = found.id, cost = { coins = 15 } })
        end
        return wares
      end,
      services = function()
        return { { label = "Lighten your pack", text = "Remove a card.", remove = true, cost = { coins = 20 } } }
      end,
    })
  end,
}

room {
  name = "Crossroads",
  text = "Anything may happen.",
  color = "#8fd3f0",
  icon = "signpost",
  -- It draws from all your events, so a new one needs only to be written.
  enter = function(run) run:event(run:draw_event() or "old_well") end,
}

event {
  name = "Old Well",
  icon = "droplets",
  enter = function(run)
    local pick = run:choose {
      text = "Something glints, a long way down. The rope looks older than the well.",
      options = {
        { id = "climb", label = "Climb down", text = "Lose 6 HP, and find 30 Coins." },
        { id = "drink", label = "Draw water", text = "Heal 6 HP.", heal = 6 },
      },
    }
    if pick.id == "climb" then
      run:lose_hp(1, 6)
      run:add("coins", 30)
    end
  end,
}
