"""What a JDK builds once: the driver's classes, and an archive of javac's own."""

from pathlib import Path

from kata.errors import KitFault
from kata.languages import driven
from kata.languages.toolchains import Installed, Tool

JDK = Tool.named("java")
# A process is too short-lived to repay the optimising compiler or a concurrent collector.
QUICK_START = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto")

_KIT_FILES = {
    "Driver.java": "java/driver.java",
    "Values.java": "java/values.java",
}
_ARCHIVE = "javac.jsa"


# Editors add these to a file. They only advise, so empty ones will do.
_ANNOTATIONS = {
    "org.jetbrains.annotations": ("NotNull", "Nullable", "Contract", "Range", "Unmodifiable"),
    "javax.annotation": ("Nonnull", "Nullable", "CheckForNull"),
    "org.jspecify.annotations": ("NonNull", "Nullable", "NullMarked"),
}
_ANNOTATION = """package {package};
import static java.lang.annotation.ElementType.*;
@java.lang.annotation.Target({{TYPE_USE, METHOD, CONSTRUCTOR, FIELD, PARAMETER, LOCAL_VARIABLE}})
public @interface {name} {{
    String value() default "";
    String mutates() default "";
    boolean pure() default false;
    long from() default 0;
    long to() default 0;
}}
"""


def _supplied() -> dict[str, bytes]:
    """The classes that a submission may use and the JDK lacks."""
    return {"Pair.java": driven.template("java/pair.java")} | {
        f"{package}/{name}.java": _ANNOTATION.format(package=package, name=name).encode()
        for package, names in _ANNOTATIONS.items()
        for name in names
    }


def supplied_to(source: bytes) -> dict[str, bytes]:
    """The supplied classes that this code needs to compile without the kit, Pair among them."""
    found = _supplied().items()
    return {f"supplied/{k}": v for k, v in found if k.rpartition("/")[0].encode() in source}


class Jdk:
    def __init__(self, installed: Installed) -> None:
        self._installed, self.javac = installed, installed.path
        self.java = self.javac.with_stem("java")

    @classmethod
    def find(cls) -> "Jdk":
        return cls(JDK.find())

    def settings(self) -> list[Path]:
        """The folders under /etc/java* to which a distribution has moved the JDK's settings."""
        home = self.javac.parent.parent
        links = [home / name for name in ("lib/jvm.cfg", "conf/security/java.security")]
        return [up for link in links for up in link.resolve().parents if up.match("/etc/java*")]

    def kit_classes(self) -> Path:
        files = {name: driven.template(template) for name, template in _KIT_FILES.items()}
        files |= _supplied()

        def build(folder: Path) -> None:
            command = [*self._compiler(), "-d", "classes", *files]
            try:
                self._installed.run([*command, f"-J-XX:ArchiveClassesAtExit={_ARCHIVE}"], folder)
            except KitFault:
                # Not every JDK can make an archive. It is only for speed.
                self._installed.run(command, folder)

        return self._installed.cached(self._compiler(), build, files) / "classes"

    def compile_command(self) -> list[str]:
        classes = self.kit_classes()
        archive = f"-J-XX:SharedArchiveFile={classes.with_name(_ARCHIVE)}"
        return [*self._compiler(), archive, "-J-Xlog:disable", "-cp", str(classes)]

    def _compiler(self) -> list[str]:
        machine = (*QUICK_START, "-Xms64m", "-Xmx768m", "-Xss16m", "-Duser.language=en")
        return [
            *(str(self.javac), *(f"-J{flag}" for flag in machine)),
            *("-encoding", "UTF-8", "-g", "-proc:none", "-nowarn", "-Xmaxerrs", "5"),
            # The usual way to join strings costs a new process tens of milliseconds.
            "-XDstringConcat=inline",
        ]
