package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A heading and all that is under it. It knows the headings that Codex's consolidation writes. */
public final class Section {
    private static final String GROUP = "Task Group:";
    private static final String TASK = "Task ";

    private final @Nullable Section parent;
    private final int level;
    private final String title;
    private final int first;
    private int end;
    private final List<Section> children = new ArrayList<>();
    private final List<Item> items = new ArrayList<>();
    private final List<Line> prose = new ArrayList<>();

    private Section(@Nullable Section parent, int level, String title, int first) {
        this.parent = parent;
        this.level = level;
        this.title = title;
        this.first = first;
    }

    static Section parse(List<Line> lines) {
        Section root = new Section(null, 0, "", -1);
        Section current = root;
        boolean fenced = false;
        int index = 0;
        while (index < lines.size()) {
            Line line = lines.get(index++);
            String text = line.text();
            // A fence that was never closed must not swallow the groups after it.
            fenced &= !text.startsWith("# " + GROUP);
            int level = headingLevel(text);
            if (isFence(text) || fenced) {
                fenced ^= isFence(text);
            } else if (level > 0) {
                current = current.closeTo(level, line.index());
                Section child =
                        new Section(current, level, line.text().substring(level).strip(), line.index());
                current.children.add(child);
                current = child;
            } else if (line.isBullet()) {
                while (index < lines.size() && isIndented(lines.get(index))) {
                    index++;
                }
                current.items.add(new Item(current, lines.subList(line.index(), index)));
            } else if (!line.isBlank()) {
                current.prose.add(line);
            }
        }
        current.closeTo(1, lines.size()).end = lines.size();
        return root;
    }

    private Section closeTo(int nextLevel, int index) {
        if (parent == null || level < nextLevel) {
            return this;
        }
        end = index;
        return parent.closeTo(nextLevel, index);
    }

    private static int headingLevel(String text) {
        int level = 0;
        while (text.startsWith("#", level)) {
            level++;
        }
        return text.startsWith(" ", level) || text.startsWith("\t", level) ? level : 0;
    }

    static boolean isFence(String text) {
        return (text.startsWith("```") && text.indexOf('`', text.lastIndexOf("```", 3) + 3) < 0)
                || text.startsWith("~~~");
    }

    private static boolean isIndented(Line line) {
        return (line.text().startsWith(" ") || line.text().startsWith("\t")) && !line.isBlank();
    }

    public int level() {
        return level;
    }

    public String title() {
        return title.startsWith(GROUP) ? title.substring(GROUP.length()).strip() : title;
    }

    /** The titles from the top of the file down to this one. */
    String path() {
        return parent == null ? "" : parent.path() + " " + title;
    }

    /** The index of the heading's line. */
    public int first() {
        return first;
    }

    public int end() {
        return end;
    }

    public boolean contains(int index) {
        return index >= first && index < end;
    }

    public List<Section> children() {
        return Collections.unmodifiableList(children);
    }

    /** The lines directly under the heading that are neither bullets nor code. */
    public List<Line> prose() {
        return Collections.unmodifiableList(prose);
    }

    /** This section and all below it, in order. */
    public List<Section> sections() {
        List<Section> all = new ArrayList<>();
        addTo(all);
        return all;
    }

    private void addTo(List<Section> all) {
        all.add(this);
        for (Section child : children) {
            child.addTo(all);
        }
    }

    /** The bullets of this section and of all below it, in order. */
    public List<Item> items() {
        List<Item> all = new ArrayList<>();
        for (Section section : sections()) {
            all.addAll(section.items);
        }
        return all;
    }

    /** The task groups of a whole file. */
    public List<Section> groups() {
        List<Section> groups = new ArrayList<>();
        for (Section section : sections()) {
            if (section.title.startsWith(GROUP)) {
                groups.add(section);
            }
        }
        return groups;
    }

    /** The task group that this section is in, or else the whole file. */
    public Section group() {
        return parent == null || title.startsWith(GROUP) ? this : parent.group();
    }

    public List<Section> tasks() {
        List<Section> tasks = new ArrayList<>();
        for (Section child : children) {
            if (child.taskNumber() > 0) {
                tasks.add(child);
            }
        }
        return tasks;
    }

    /** The number in a {@code Task 2: ...} heading, or 0. */
    public int taskNumber() {
        return title.startsWith(TASK) ? Marks.numberAt(title, TASK.length()) : 0;
    }

    /** The folder that a task group applies to, or empty. */
    public String project() {
        for (Line line : prose) {
            int at = line.text().startsWith("applies_to:") ? line.text().indexOf("cwd=") : -1;
            if (at >= 0) {
                int stop = line.text().indexOf(';', at);
                return line.text()
                        .substring(at + "cwd=".length(), stop < 0 ? line.text().length() : stop)
                        .strip();
            }
        }
        return "";
    }

    /** The last part of that folder, as it can stand in a mark. */
    String projectName() {
        String[] parts = project().replace('\\', '/').split("/", 0);
        return parts.length == 0
                ? ""
                : parts[parts.length - 1].replace("[", "").replace("]", "").replace("`", "");
    }

    public boolean isPreferences() {
        return title.equalsIgnoreCase("User preferences");
    }

    boolean isKeywords() {
        return title.equalsIgnoreCase("keywords");
    }

    boolean isPointers() {
        return title.equalsIgnoreCase("rollout_summary_files");
    }

    boolean isInIndex() {
        return (title.startsWith("What") && title.endsWith("s in Memory")) || (parent != null && parent.isInIndex());
    }
}
