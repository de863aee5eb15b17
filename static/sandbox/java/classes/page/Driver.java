package page;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Options;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Runs javac on one text. The native methods here and in {@link HeldFile} are in compiler.js. */
final class Driver {
    private Driver() {}

    private static native void report(String code, String message, int line, int offset);

    static void compile(String source) throws Throwable {
        Context context = new Context();
        context.put(JavaFileManager.class, new HeldFiles());
        context.put(Locale.class, Locale.ROOT);
        context.put(DiagnosticListener.class, (DiagnosticListener<JavaFileObject>) Driver::hear);
        Options options = Options.instance(context);
        options.put("-proc:none", "-proc:none");
        // The names of variables, and the extent of each statement.
        options.put("-g", "-g");
        options.put("-Xjcov", "-Xjcov");
        // Every method that needs an absent library must be found in one go.
        options.put("-Xmaxerrs", "10000");
        options.put("should-stop.ifError", "FLOW");
        JavaCompiler.instance(context).compile(List.of(HeldFile.ofSource(source)));
    }

    private static void hear(Diagnostic<? extends JavaFileObject> finding) {
        if (finding.getKind() == Diagnostic.Kind.ERROR) {
            int line = (int) Math.max(finding.getLineNumber(), 1);
            report(finding.getCode(), finding.getMessage(Locale.ROOT), line, (int) Math.max(finding.getStartPosition(), 0));
        }
    }
}
