package dev.rollcall.tui.screen;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.Terminal;
import dev.rollcall.text.Cells;
import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Puts frames on a Lanterna screen, which sends only what has changed. */
public final class Display {
    private final TerminalScreen screen;
    private final Look look;
    /** Lanterna runs a break iterator for each character that it makes. */
    private final Map<Style, Map<String, TextCharacter>> characters = new EnumMap<>(Style.class);

    private Frame shown = new Frame(0, 0);

    public Display(Terminal terminal, Look look) throws IOException {
        this.screen = new TerminalScreen(terminal);
        this.look = look;
        screen.setCursorPosition(null);
        screen.startScreen();
    }

    /** The frame on the screen. */
    public Frame shown() {
        return shown;
    }

    /** Makes the next frame repaint everything. */
    public void invalidate() {
        shown = new Frame(0, 0);
    }

    public void show(Consumer<Canvas> painter) throws IOException {
        TerminalSize size = screen.getTerminal().getTerminalSize();
        boolean repaint = screen.doResizeIfNecessary() != null
                || size.getColumns() != shown.width()
                || size.getRows() != shown.height();
        Frame frame = new Frame(size.getColumns(), size.getRows());
        painter.accept(new Canvas(frame));
        if (repaint) {
            screen.clear();
            shown = new Frame(frame.width(), frame.height());
        }
        Scroll scroll = repaint ? Scroll.NONE : Scroll.between(shown, frame);
        screen.scrollLines(scroll.first(), scroll.last(), scroll.distance());
        boolean changed = repaint || frame.cursor() != shown.cursor();
        for (int y = 0; y < frame.height(); y++) {
            boolean scrolled = scroll.distance() != 0 && y >= scroll.first() && y <= scroll.last();
            for (int x = 0; x < frame.width(); x++) {
                if (scrolled || !frame.matches(x, y, shown, y)) {
                    put(frame, x, y);
                    changed = true;
                }
            }
        }
        shown = frame;
        if (changed) {
            if (screen.getTerminal() instanceof ThriftyTerminal thrifty) {
                thrifty.expect(frame);
            }
            int cursor = frame.cursor();
            screen.setCursorPosition(
                    cursor < 0 ? null : new TerminalPosition(cursor % frame.width(), cursor / frame.width()));
            screen.refresh(repaint ? Screen.RefreshType.COMPLETE : Screen.RefreshType.DELTA);
        }
    }

    private void put(Frame frame, int x, int y) {
        if (!frame.text(x, y).isEmpty()) {
            TextCharacter character = character(frame.text(x, y), frame.style(x, y));
            screen.setCharacter(x, y, character);
            if (x + 1 < frame.width() && frame.text(x + 1, y).isEmpty() && !character.isDoubleWidth()) {
                screen.setCharacter(x + 1, y, make(look.unicode() ? StandIns.of("") : " ", frame.style(x, y)));
            }
        }
    }

    private TextCharacter character(String text, Style style) {
        Map<String, TextCharacter> known = characters.computeIfAbsent(style, _ -> new HashMap<>());
        TextCharacter character = known.get(text);
        if (character == null) {
            String shape = look.show(text);
            character = make(shape, style);
            if (StandIns.isReserved(shape.charAt(0))
                    || !character.getCharacterString().equals(shape)
                    || character.isDoubleWidth() != (Cells.width(shape) == 2)) {
                character = make(StandIns.of(shape), style);
            }
            known.put(text, character);
        }
        return character;
    }

    private TextCharacter make(String text, Style style) {
        EnumSet<SGR> modifiers = EnumSet.noneOf(SGR.class);
        if (style == Style.STRONG || style == Style.HEADING || style == Style.MATCH) {
            modifiers.add(SGR.BOLD);
        }
        if (style == Style.SELECTED || style == Style.MATCH) {
            modifiers.add(style == Style.SELECTED ? SGR.REVERSE : SGR.UNDERLINE);
        }
        TextColor colour = switch (look.colour() ? style : Style.PLAIN) {
            case PLAIN, STRONG, SELECTED -> TextColor.ANSI.DEFAULT;
            case FAINT -> TextColor.ANSI.BLACK_BRIGHT;
            case ACCENT, HEADING -> TextColor.ANSI.CYAN;
            case GOOD -> TextColor.ANSI.GREEN;
            case WARN, MATCH -> TextColor.ANSI.YELLOW;
            case BAD -> TextColor.ANSI.RED;
        };
        return TextCharacter.fromString(text, colour, TextColor.ANSI.DEFAULT, modifiers)[0];
    }
}
