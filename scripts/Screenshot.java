import dev.rollcall.bus.Bus;
import dev.rollcall.bus.Host;
import dev.rollcall.demo.Demo;
import dev.rollcall.tui.Headless;
import dev.rollcall.tui.screen.Frame;
import dev.rollcall.tui.screen.Style;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.Map;

/** Runs the real app on the demo home and writes its screen as SVG. See scripts/screenshot. */
public final class Screenshot {
    private static final int COLUMNS = 136;
    private static final int ROWS = 33;
    private static final int CELL_WIDTH = 9;
    private static final int CELL_HEIGHT = 18;
    private static final String PAPER = "#16181d";
    private static final String INK = "#d5d9e0";

    public static void main(String[] args) throws IOException {
        Map<String, String> variables = Map.of("LANG", "C.UTF-8", "PATH", System.getenv("PATH"));
        Host demo = Demo.temporary(Host.of(variables, Path.of(""), Clock.systemUTC()), new Bus());
        try (Headless app = Headless.on(demo, OutputStream.nullOutputStream(), COLUMNS, ROWS)) {
            Frame frame = app.press(Arrays.copyOfRange(args, 1, args.length)).frame();
            Files.writeString(Path.of(args[0]), svg(frame));
        }
    }

    private static String svg(Frame frame) {
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 %d %d" font-size="14.95" shape-rendering="crispEdges"
                     font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace">
                <title>rollcall on its demo home</title>
                <rect x="-9" y="-9" width="100%%" height="100%%" rx="8" fill="%s"/>
                """.formatted((COLUMNS + 2) * CELL_WIDTH, (ROWS + 1) * CELL_HEIGHT, PAPER));
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0, end; x < COLUMNS; x = end) {
                Style style = frame.style(x, y);
                StringBuilder text = new StringBuilder();
                // Each word is placed and stretched by itself, so that the columns hold in any font.
                boolean blank = frame.text(x, y).equals(" ");
                for (end = x; end < COLUMNS && frame.style(end, y) == style; end++) {
                    if (frame.text(end, y).equals(" ") != blank) {
                        break;
                    }
                    text.append(frame.text(end, y).replace("&", "&amp;").replace("<", "&lt;"));
                }
                int left = x * CELL_WIDTH;
                int width = (end - x) * CELL_WIDTH;
                if (style == Style.SELECTED) {
                    svg.append("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n"
                            .formatted(left, y * CELL_HEIGHT, width, CELL_HEIGHT, INK));
                }
                if (!blank) {
                    svg.append("<text x=\"%d\" y=\"%d\" textLength=\"%d\" %s>%s</text>\n"
                            .formatted(left, y * CELL_HEIGHT + 14, width, attributes(style), text));
                }
            }
        }
        return svg + "</svg>\n";
    }

    private static String attributes(Style style) {
        String colour = switch (style) {
            case PLAIN, STRONG -> INK;
            case FAINT -> "#767d8a";
            case ACCENT, HEADING -> "#5fc3d4";
            case GOOD -> "#8cc570";
            case WARN, MATCH -> "#e3bd6b";
            case BAD -> "#e8707a";
            case SELECTED -> PAPER;
        };
        boolean bold = style == Style.STRONG || style == Style.HEADING || style == Style.MATCH;
        return "fill=\"" + colour + "\"" + (bold ? " font-weight=\"bold\"" : "");
    }
}
