package dev.rollcall.tui.sessions;

import dev.rollcall.bus.Problem;
import dev.rollcall.clone.CheckSessions;
import dev.rollcall.clone.Checkup;
import dev.rollcall.session.ListSessions;
import dev.rollcall.session.Summary;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sessions of the home and their checkups, kept up to date in the background. */
public final class Roster {
    private static final int FIRST_LOOK = 24;
    private static final Duration LEAST_PAUSE = Duration.ofMillis(1500);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);
    /** So many bytes take long enough to read for progress to be shown. */
    public static final long NOTICEABLE = 16 << 20;

    private final App app;
    private final Runnable listed;
    private final Supplier<List<Summary>> inView;
    private final Map<String, Checkup> checkups = new HashMap<>();

    private List<Summary> sessions = List.of();
    private @Nullable Task<?> looking;
    private boolean complete;
    private boolean measuring;
    private boolean hurrying;
    private boolean declined;
    private boolean relisted;
    private long stamp;

    /** Makes a roster that calls {@code listed} whenever it has a new list, or has measured all of one. */
    Roster(App app, Runnable listed, Supplier<List<Summary>> inView) {
        this.app = app;
        this.listed = listed;
        this.inView = inView;
    }

    List<Summary> sessions() {
        return sessions;
    }

    /** Whether the list is more than the first look at the newest. */
    boolean isComplete() {
        return complete;
    }

    boolean isMeasuring() {
        return measuring;
    }

    @Nullable
    Checkup checkup(Summary session) {
        return checkups.get(session.threadId());
    }

    /** Takes a first look at the newest sessions, whose time does not depend on the size of the home. */
    void start(Runnable shown) {
        app.await(new ListSessions(ListSessions.Scope.GLANCE, FIRST_LOOK), "", newest -> {
            sessions = newest;
            listed.run();
            // A moment later, so that the first frame has the machine to itself.
            app.later(Duration.ofMillis(30), () -> {
                hurry();
                refresh();
                shown.run();
            });
        });
    }

    /** Lists the sessions again now. */
    void refresh() {
        stamp = 0;
        look();
    }

    private void look() {
        if (looking != null) {
            looking.drop();
        }
        Task<LookAgain.Result> task = app.run(new LookAgain(stamp));
        looking = task;
        task.then(result -> {
                    // Looking takes no more than a twentieth of one core, up to a point.
                    Duration pause = Collections.min(List.of(result.took().multipliedBy(20), LONGEST_PAUSE));
                    lookLater(task, Collections.max(List.of(pause, LEAST_PAUSE)));
                    accept(result);
                })
                .failed(problem -> {
                    lookLater(task, LONGEST_PAUSE);
                    app.warn(problem.what());
                });
    }

    private void lookLater(Task<?> last, Duration pause) {
        app.later(pause, () -> {
            if (!last.isDropped()) {
                look();
            }
        });
    }

    private void accept(LookAgain.Result result) {
        stamp = result.stamp();
        if (result.sessions() != null) {
            sessions = result.sessions();
            complete = true;
            relisted = true;
            measure();
            listed.run();
        }
    }

    /** Measures what is new or has grown. */
    private void measure() {
        if (measuring || declined || !relisted) {
            return;
        }
        relisted = false;
        List<Summary> wanted = unmeasured(sessions);
        if (wanted.isEmpty()) {
            return;
        }
        measuring = true;
        long unknown = wanted.stream()
                .filter(session -> checkup(session) == null)
                .mapToLong(Summary::fileSizeBytes)
                .sum();
        check(wanted)
                .shown(unknown > NOTICEABLE ? "Measuring" : "")
                .then(count -> {
                    measuring = false;
                    measure();
                    listed.run();
                })
                .failed(problem -> {
                    measuring = false;
                    declined = true;
                    app.warn(
                            problem.kind() == Problem.Kind.CANCELLED
                                    ? "Measuring stopped. Press m to go on."
                                    : problem.what());
                });
    }

    /** Goes on measuring after the user cancelled it. */
    void measureAll() {
        if (!declined) {
            throw Problem.usage(measuring ? "It is measuring already." : "Every session is measured.");
        }
        declined = false;
        relisted = true;
        measure();
    }

    /** Measures the small sessions on the screen now, when their turn is far off or will not come. */
    void hurry() {
        boolean waiting = measuring || declined || !complete;
        List<Summary> wanted = new ArrayList<>(waiting && !hurrying ? unmeasured(inView.get()) : List.of());
        wanted.removeIf(session -> session.fileSizeBytes() > NOTICEABLE);
        if (!wanted.isEmpty()) {
            hurrying = true;
            check(wanted).then(count -> hurrying = false);
        }
    }

    private List<Summary> unmeasured(List<Summary> among) {
        List<Summary> wanted = new ArrayList<>();
        for (Summary session : among) {
            Checkup known = checkup(session);
            if (known == null || known.fileSizeBytes() != session.fileSizeBytes()) {
                wanted.add(session);
            }
        }
        return wanted;
    }

    private Task<Integer> check(List<Summary> wanted) {
        return app.run(new CheckSessions(wanted))
                .each(Checkup.class, checkup -> checkups.put(checkup.threadId(), checkup));
    }
}
