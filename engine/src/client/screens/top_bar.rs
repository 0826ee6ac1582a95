//! Where the player is, and the buttons that work on every screen.

use crate::client::layout::TOP_BAR;
use crate::client::settings::{Dial, Shortcut};
use crate::client::ui::{Page, Spot, Tip, Ui};
use crate::draw::art::badge;
use crate::draw::paint::{Color, Fill, Rect, body, bold, rect, title, vec2};
use crate::draw::palette;
use crate::play::Session;
use crate::play::view::{Badge, FightView, PlaybackView, RunView};
use lucide_icons::Icon;

const BETWEEN_FACTS: &str = "  ·  ";

pub fn draw(ui: &mut Ui, session: &Session, fight: Option<&FightView>, run: Option<&RunView>, hinting: bool) {
    let bar = ui.whole.row(0.0, TOP_BAR);
    ui.paint.block(bar.row(TOP_BAR, 8.0), Fill(Color::BLACK.alpha(0.4), Color::BLACK.alpha(0.0)));
    ui.paint.block(bar, Fill(palette::panel(), palette::deep()));
    ui.paint.line(&[bar.at(0.0, 1.0), bar.at(1.0, 1.0)], 1.0, palette::accent().shade(-0.55));
    let emblem = session.game().catalog.game.about.look.icon.unwrap_or(Icon::MoonStar.into());
    ui.paint.icon(emblem, vec2(26.0, 22.0), 22.0, palette::accent());

    let heading = fight.map(|view| view.title.as_str()).filter(|name| !name.is_empty()).unwrap_or(session.game_name());
    let style = title(18.0, palette::text());
    let width = ui.paint.text_width(heading, style).min(bar.w * if run.is_some() { 0.172 } else { 0.26 });
    ui.paint.label_in(heading, rect(46.0, 0.0, width, TOP_BAR), style);
    let counters = fight.map(|view| &view.run_counters).or(run.map(|run| &run.counters));
    let left = draw_counters(ui, counters.map_or(&[], Vec::as_slice), width + 64.0);
    let badges = fight.map(|view| &view.battle_counters).or(run.map(|run| &run.rules)).map_or(&[][..], Vec::as_slice);
    let right = bar.w - if run.is_some() { 370.0 } else { 330.0 } - if session.has_tools() { 160.0 } else { 0.0 };
    let room = (right - left - 30.0 * badges.len().min(6) as f32 - 8.0).max(0.0);
    let style = body(13.5, palette::muted());
    let mut facts = facts(session, fight, run);
    while facts.len() > 1 && ui.paint.text_width(&facts.join(BETWEEN_FACTS), style) * 0.9 > room {
        facts.pop();
    }
    let facts = facts.join(BETWEEN_FACTS);
    let place = rect(left, 1.0, ui.paint.text_width(&facts, style).min(room), TOP_BAR);
    ui.paint.label_in(&facts, place, style);
    ui.badges(rect(place.right() + 12.0, 9.0, right - place.right() - 12.0, 26.0), 26.0, badges);
    if run.is_some() {
        let tip = ui.keyed_tip("Map", "See where the party is, and what lies ahead.", Shortcut::Map);
        ui.icon_button(rect(right + 6.0, 6.0, 34.0, 32.0), Icon::Map, palette::accent(), Spot::Map, tip);
    }

    let lit = |on: bool, color: Color| if on { color } else { palette::muted().shade(-0.4) };
    let agent = if session.auto() { palette::accent() } else { palette::light() };
    let bulb = if hinting { palette::hint() } else { palette::light() };
    let (auto_icon, auto_name, auto_text) = match (session.playback(), session.auto()) {
        (None, _) => (Icon::Bot, "Autoplay", "Let the agent play, or take over again."),
        (Some(_), true) => (Icon::Pause, "Pause", "Stop the recording here."),
        (Some(_), false) => (Icon::Play, "Play", "Go on with the recording."),
    };
    let buttons = [
        (
            Icon::Menu,
            palette::light(),
            Spot::Menu,
            "Menu",
            "Start a run or a fight, or change the settings.",
            Shortcut::Menu,
        ),
        (
            Icon::BookOpen,
            palette::light(),
            Spot::Manual(Page::Rules),
            "Rules",
            "Read the rules and the keys.",
            Shortcut::Rules,
        ),
        (Icon::ScrollText, palette::light(), Spot::Log, "Log", "Read all that has happened.", Shortcut::Log),
        (auto_icon, agent, Spot::Auto, auto_name, auto_text, Shortcut::Auto),
        (Icon::Lightbulb, bulb, Spot::Hint, "Hints", "Show what the agent would do, and why.", Shortcut::Hint),
        (
            Icon::Undo2,
            lit(session.can_undo(), palette::light()),
            Spot::Undo,
            "Undo",
            "Take back the last move.",
            Shortcut::Undo,
        ),
    ];
    let mut x = bar.w - 4.0;
    for (icon, ink, spot, name, text, shortcut) in buttons {
        x -= 40.0;
        if (spot == Spot::Hint && hinting) || (spot == Spot::Auto && session.auto()) {
            draw_lit(ui, rect(x, 6.0, 34.0, 32.0), ink);
        }
        ui.icon_button(rect(x, 6.0, 34.0, 32.0), icon, ink, spot, ui.keyed_tip(name, text, shortcut));
    }
    let dial = rect(x - 72.0, 6.0, 66.0, 32.0);
    if ui.spot(dial, Spot::Dial(Dial::Speed, 1)) {
        ui.paint.rounded(dial, 7.0, palette::edge());
        ui.tip(
            dial,
            vec![
                ui.keyed_tip("Speed", "Change how fast things move.", Shortcut::Speed),
                ui.keyed_tip("Quick mode", "Let the monsters' cards overlap.", Shortcut::Quick),
            ],
        );
    }
    ui.paint.icon(
        if ui.settings.quick { Icon::FastForward } else { Icon::Gauge },
        dial.at(0.26, 0.5),
        18.0,
        palette::light(),
    );
    ui.paint.label(&format!("{}×", ui.settings.speed), dial.at(0.48, 0.5), bold(13.0, palette::light()));
}

fn draw_lit(ui: &mut Ui, button: Rect, color: Color) {
    ui.paint.rounded(button, 7.0, color.alpha(0.14));
    ui.paint.rounded(button.pad(8.0, 0.0).row(button.h - 2.0, 2.5), 1.0, color);
}

/// The most wanted first, since the last are left out where there is no room.
fn facts(session: &Session, fight: Option<&FightView>, run: Option<&RunView>) -> Vec<String> {
    let floor = |run: &RunView| {
        let act = if run.acts > 1 { format!("Act {}, floor", run.act) } else { "Floor".into() };
        format!("{act} {} of {}", run.floor, run.last_floor())
    };
    let facts = [
        session.playback().map(progress),
        fight.map(|view| format!("Round {}", view.round)),
        run.filter(|run| run.floor > 0).map(floor),
        session.playback().is_none().then(|| format!("Seed {}", session.seed())),
        run.and_then(|run| run.difficulty_name.clone()),
    ];
    facts.into_iter().flatten().collect()
}

/// Each as its icon and its number, closer together if there are many. Returns where they end.
fn draw_counters(ui: &mut Ui, counters: &[Badge], mut x: f32) -> f32 {
    const MOST_WITH_NUMBERS_BESIDE: usize = 4;
    if counters.len() > MOST_WITH_NUMBERS_BESIDE {
        let width = (30.0 * counters.len() as f32).min(270.0);
        ui.badges(rect(x, 9.0, width, 30.0), 26.0, counters);
        return x + width + 12.0;
    }
    for counter in counters {
        let style = bold(15.0, palette::text());
        let amount = badge::short(counter.amount.unwrap_or(0));
        let place = rect(x, 8.0, ui.paint.text_width(&amount, style) + 42.0, 28.0);
        ui.paint.rounded(place, 14.0, palette::background().alpha(0.7));
        badge::emblem(&mut ui.paint, counter, vec2(x + 17.0, place.centre().y), 17.0, badge::color(counter));
        ui.paint.label(&amount, vec2(x + 31.0, place.centre().y), style);
        if ui.spot(place, Spot::Info) {
            ui.tip(place, vec![Tip::of(counter)]);
        }
        x = place.right() + 6.0;
    }
    x + 6.0
}

fn progress(PlaybackView { part, parts, made, moves }: PlaybackView) -> String {
    let recording = if parts > 1 { format!("Recording {part} of {parts}") } else { "Recording".into() };
    format!("{recording}: move {made} of {moves}")
}

/// The designer's tools, left of the speed dial. `unread` puts a dot on the console.
pub fn draw_tools(ui: &mut Ui, console: bool, unread: bool, timeline: bool) {
    let buttons = [
        (
            Icon::LayoutGrid,
            false,
            Spot::Gallery,
            ui.keyed_tip("Gallery", "Search all cards, and try one.", Shortcut::Gallery),
        ),
        (
            Icon::GitCommitHorizontal,
            timeline,
            Spot::Timeline,
            ui.keyed_tip("Timeline", "Step back and forward through the fight.", Shortcut::Timeline),
        ),
        (
            Icon::ScanSearch,
            ui.inspecting,
            Spot::Inspect,
            ui.keyed_tip("Inspector", "Point at anything for its file and line.", Shortcut::Inspect),
        ),
        (
            Icon::SquareTerminal,
            console,
            Spot::Console,
            Tip::new("Console", "Type commands, and read what scripts print. (`)"),
        ),
    ];
    let edge = ui.whole.w - 324.0;
    ui.paint.line(&[vec2(edge + 2.0, 12.0), vec2(edge + 2.0, 32.0)], 1.0, palette::edge());
    for (place, (icon, on, spot, tip)) in buttons.into_iter().enumerate() {
        let area = rect(edge - 40.0 * (place + 1) as f32, 6.0, 34.0, 32.0);
        if on {
            draw_lit(ui, area, palette::accent());
        }
        ui.icon_button(area, icon, if on { palette::accent() } else { palette::light() }, spot, tip);
        if spot == Spot::Console && unread {
            ui.paint.disc(area.at(0.8, 0.2), 4.0, palette::good());
        }
    }
}
