// A command learns nothing of a file outside its grants, and sees those inside as they are.
#include <elf.h>
#include <fcntl.h>

#include <span>

#include "sandbox/subject/lookups.hpp"
#include "sandbox/test_support.hpp"

namespace lampjudge::sandbox {
namespace {

class Secrecy : public testing::Test {
 protected:
  Secrecy() { fs::create_directory(scratch); }

  CommandSpec in_scratch(CommandSpec spec) const {
    spec.system_files = true;
    spec.scratch = spec.working_folder = scratch;
    return spec;
  }

  std::string told_by(Sandbox& sandbox, std::string_view action, const fs::path& path) const {
    RunLimits roomy = usual_limits;
    roomy.file_size = 64 * mib;
    const Result result =
        run_in(sandbox, in_scratch(subject(std::string(action), path.string())), roomy);
    EXPECT_TRUE(result.succeeded()) << action;
    return result.output;
  }

  Result shell(Sandbox& sandbox, const std::string& script) const {
    return run_in(sandbox, in_scratch({.arguments = {"/bin/sh", "-ec", script},
                                       .environment = {"PATH=/usr/bin:/bin"}}));
  }

  Sandbox confined;
  Sandbox unconfined{{.confine = false}};
  const TemporaryFolder home;
  const fs::path scratch = fs::canonical(home.path()) / "scratch";
};

TEST_F(Secrecy, HiddenPathIsLikeMissingOne) {
  const fs::path file = home.path() / "1.ans";
  const fs::path folder = home.path() / "tests";
  write_file(file, "42");
  write_file(folder / "2.ans", "43");
  fs::create_symlink(file, home.path() / "link");
  for (const Action& lookup : lookups) {
    const std::string missing = told_by(confined, lookup.name, home.path() / "missing");
    const std::string plainly_missing = told_by(unconfined, lookup.name, home.path() / "missing");
    bool tells_without_sandbox = false;
    for (const fs::path& path : {file, folder, home.path() / "link"}) {
      EXPECT_EQ(told_by(confined, lookup.name, path), missing) << lookup.name << ' ' << path;
      tells_without_sandbox |= told_by(unconfined, lookup.name, path) != plainly_missing;
    }
    EXPECT_TRUE(tells_without_sandbox || plainly_missing == std::to_string(EPERM)) << lookup.name;
  }
}

TEST_F(Secrecy, LinkInGrantLeadsNowhereOutside) {
  write_file(home.path() / "1.ans", "42");
  fs::create_symlink("../1.ans", scratch / "link");
  EXPECT_EQ(told_by(confined, "stat", "link"), told_by(confined, "stat", "missing"));
  EXPECT_THAT(told_by(unconfined, "stat", "link"), testing::StartsWith("0 2 "));
}

TEST_F(Secrecy, FolderOnTheWayTellsNothingOfItsContents) {
  const std::string before = told_by(confined, "stat", "..");
  const std::string plainly_before = told_by(unconfined, "stat", "..");
  fs::create_directory(home.path() / "tests");
  fs::last_write_time(home.path(), fs::last_write_time(home.path()) + 1ms);
  EXPECT_THAT(before, testing::StartsWith("0 "));
  EXPECT_EQ(told_by(confined, "stat", ".."), before);
  EXPECT_NE(told_by(unconfined, "stat", ".."), plainly_before);
  EXPECT_EQ(told_by(confined, "try-open", ".."), std::to_string(EACCES));
}

TEST_F(Secrecy, StreamDoesNotNameItsFile) {
  write_file(home.path() / "7.in", "1");
  const Descriptor input(open((home.path() / "7.in").c_str(), O_RDONLY | O_CLOEXEC));
  const CommandSpec spec = subject("readlink", "/proc/self/fd/0");
  EXPECT_EQ(run_in(confined, spec, usual_limits, input.get()).output, std::to_string(ENOENT));
  EXPECT_EQ(run_in(unconfined, spec, usual_limits, input.get()).output, "0");
}

// A program whose ELF loader is `loader`.
std::string program_loaded_by(const std::string& loader) {
  std::string image = read_file(subject_path());
  const auto* header = reinterpret_cast<Elf64_Ehdr*>(image.data());
  const std::span segments(reinterpret_cast<Elf64_Phdr*>(&image[header->e_phoff]), header->e_phnum);
  segments.back() = {.p_type = PT_INTERP, .p_offset = image.size(), .p_filesz = loader.size() + 1};
  return image + loader + '\0';
}

TEST_F(Secrecy, ProgramsLoaderTellsNothing) {
  write_file(home.path() / "1.ans", "42");
  const auto complaint = [&](Sandbox& sandbox, const char* loader) -> std::string {
    write_file(scratch / "program", program_loaded_by(home.path() / loader));
    fs::permissions(scratch / "program", fs::perms::owner_all);
    const std::string as_child = told_by(sandbox, "try-execve", "program");
    try {
      return run_in(sandbox, in_scratch({.arguments = {scratch / "program"}})).output;
    } catch (const Fault& fault) {
      return as_child + fault.what();
    }
  };
  EXPECT_EQ(complaint(confined, "1.ans"), complaint(confined, "2.ans"));
  EXPECT_NE(complaint(unconfined, "1.ans"), complaint(unconfined, "2.ans"));
}

TEST_F(Secrecy, PathSwappedDuringCallTellsNothing) {
  fs::create_directory(home.path() / "1");
  const fs::path allowed = home.path() / "0";
  for (const std::string action : {"race-stat", "race-open", "race-chdir", "race-execve"}) {
    fs::remove(allowed);
    action == "race-chdir" ? fs::create_directory(allowed) : fs::copy_file(subject_path(), allowed);
    CommandSpec spec = in_scratch(subject(action, 40));
    spec.readable.push_back(allowed);
    EXPECT_TRUE(run_in(confined, spec).was_denied()) << action;
    // It stops at its first success.
    spec.arguments[2] = "100000000";
    EXPECT_TRUE(run_in(unconfined, spec).succeeded()) << action;
  }
}

TEST_F(Secrecy, GrantedFilesAreAsWithoutSandbox) {
  write_file(scratch / "a/file", "42");
  fs::create_symlink("a/file", scratch / "link");
  fs::create_symlink("loop", scratch / "loop");
  for (const char* action : {"stat", "lstat", "access", "readlink", "try-chdir", "try-open"}) {
    for (const char* path : {"a", "a/", "a/file", "a/file/", "a/../link", "link/", "loop", "b",
                             "b/c", "", ".", "/bin/sh", "/usr/lib/../bin//sh"}) {
      EXPECT_EQ(told_by(confined, action, path), told_by(unconfined, action, path))
          << action << ' ' << path;
    }
  }
  EXPECT_EQ(told_by(confined, "o-path", "link"), told_by(unconfined, "o-path", "link"));
}

TEST_F(Secrecy, ShellToolsWorkInScratch) {
  const std::string script = R"(
      mkdir -p "$PWD/a/b"; cd a; echo 1 >b/x; echo 2 >>b/x; cp b/x y; mv y b/z; cat b/z | wc -l
      ls -R; realpath b/../b/x; find . -name z; echo 3 | cat /dev/stdin; cd ..; rm -r a; ls)";
  const Result result = shell(confined, script);
  EXPECT_EQ(result.errors, "");
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(result.output, shell(unconfined, script).output);
}

}  // namespace
}  // namespace lampjudge::sandbox
