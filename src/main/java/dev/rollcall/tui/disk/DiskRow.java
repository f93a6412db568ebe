package dev.rollcall.tui.disk;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Host;
import dev.rollcall.disk.Causes;
import dev.rollcall.disk.Usage;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.Selection;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row of the disk view: a project, or a session with its subagents, or one thread.
 *
 * @param session null for a project
 * @param inside the rows that Enter leads to
 */
record DiskRow(
        String id,
        String name,
        long bytes,
        long saves,
        Causes causes,
        Usage.@Nullable Item session,
        List<DiskRow> inside) {
    private static final int BAR = 10;

    /** The whole home: its projects, or all its sessions in one list. */
    static DiskRow home(Usage usage, boolean byProject, Host host) {
        List<DiskRow> sessions = usage.sessions().stream().map(DiskRow::of).toList();
        Map<String, List<DiskRow>> byFolder = new HashMap<>();
        for (DiskRow row : sessions) {
            byFolder.computeIfAbsent(requireNonNull(row.session).cwd(), cwd -> new ArrayList<>())
                    .add(row);
        }
        List<DiskRow> projects = usage.projects().stream()
                .map(project -> new DiskRow(
                        "project " + project.cwd(),
                        project.cwd().isEmpty() ? "(no folder)" : host.abbreviate(project.cwd()),
                        project.bytes(),
                        project.cloneSavesBytes(),
                        project.causes(),
                        null,
                        byFolder.getOrDefault(project.cwd(), List.of())))
                .toList();
        return new DiskRow(
                "", "", usage.bytes(), usage.cloneSavesBytes(), usage.causes(), null, byProject ? projects : sessions);
    }

    private static DiskRow of(Usage.Item item) {
        return new DiskRow(
                item.threadId(),
                item.badges() + item.title(),
                item.bytes(),
                item.cloneSavesBytes(),
                item.causes(),
                item,
                item.subagents().stream().map(DiskRow::of).toList());
    }

    Optional<Selection> selection() {
        return Optional.ofNullable(session)
                .map(item -> new Selection(item.threadId(), item.shortId(), item.title(), item.cwd()));
    }

    private boolean isMeasured() {
        return causes.total() == bytes;
    }

    static Styled header(boolean sessions) {
        return Styled.of("DISK" + " ".repeat(BAR + 2) + "SAVES " + (sessions ? " AGE SESSION" : "COUNT PROJECT"));
    }

    /** The gauge is full for a row of {@code largest} bytes. */
    Styled line(long largest, Instant now, int width, Style label) {
        Styled figures = Styled.EMPTY
                .right(Units.bytes(bytes), 4, Style.PLAIN)
                .bar(bytes, largest, BAR, Style.ACCENT)
                .add(" ")
                .right(!isMeasured() ? "..." : saves == 0 ? "-" : "~" + Units.bytes(saves), 5, Style.GOOD)
                .right(
                        session == null ? Integer.toString(inside.size()) : Units.age(session.updatedAt(), now),
                        session == null ? 5 : 4,
                        Style.FAINT);
        return figures.label(session == null ? end(name, width - figures.width()) : name, width, label);
    }

    /** Folders differ at their ends. */
    private static String end(String folder, int cells) {
        String shown = folder;
        for (int slash = folder.indexOf('/', 1);
                slash > 0 && Cells.width(shown) > cells;
                slash = folder.indexOf('/', slash + 1)) {
            shown = "..." + folder.substring(slash);
        }
        return shown;
    }

    /** Its causes in two columns, then what a clone would save. */
    List<Styled> detail(int width) {
        List<Causes.Share> shares = causes.shares();
        List<Styled> lines = new ArrayList<>();
        for (int i = 0; i < shares.size() / 2; i++) {
            lines.add(share(shares.get(i), width / 2).add(share(shares.get(i + shares.size() / 2), width / 2)));
        }
        String clone = session == null ? "Clones in place of these sessions" : "A clone in its place";
        lines.add(Styled.of(
                isMeasured()
                        ? clone + " would save " + (saves == 0 ? "nothing." : "~" + Units.bytes(saves) + ".")
                        : Units.bytes(bytes - causes.total()) + " not measured yet.",
                Style.FAINT));
        return lines;
    }

    private Styled share(Causes.Share share, int width) {
        return Styled.EMPTY
                .right(causes.total() == 0 && !isMeasured() ? "..." : Units.bytes(share.bytes()), 4, Style.PLAIN)
                .bar(share.bytes(), bytes, Math.clamp(width - 25, 0, BAR), Style.ACCENT)
                .add(" ")
                .left(share.label(), Math.max(18, width - BAR - 7), Style.PLAIN);
    }
}
