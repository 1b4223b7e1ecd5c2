#include "grading/roster.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lampjudge {
namespace {

// "id=name;id=name", or the error.
std::string roster_of(const std::string& bytes, const std::string& encoding = "UTF-8",
                      const std::string& id_column = "",
                      const std::vector<std::string>& name_columns = {}) {
  const TemporaryFolder folder;
  write_file(folder.path() / "roster.csv", bytes);
  try {
    std::vector<std::string> students;
    for (const RosterEntry& entry :
         read_roster({folder.path() / "roster.csv", encoding, id_column, name_columns})) {
      students.push_back(entry.id + '=' + entry.name);
    }
    return join(students, ";");
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Roster, ReadsTheSameStudentsHoweverItWasSaved) {
  for (const char* text : {
           "id,name\n007,Ann A\ns2,张三\n",
           "\uFEFFID,Name\r\n007,Ann A\r\ns2,张三",
           "id,name\r007,Ann A\rs2,张三\r",
           "Name;Student ID;Room\nAnn A;007;1,2\n张三;s2;3\n;;\n",
           "sep=;\nid;name\n007;Ann A\ns2;张三\n",
           "id\tname\n007\tAnn\u00A0A\n\ns2 \t 张三\u3000\n",
           "\"id\",\"name\"\n\"007\t\",\"Ann A\"\n\"s2\",\"张三\"\n",
           "```csv\nid,name\n007,Ann A\ns2,张三\n```\n",
           "```\n007;Ann A\ns2;张三\n```",
           "sep=;\n007;Ann A\ns2;张三\n",
           "Algorithms; autumn,\nid,name\n007,Ann A\ns2,张三\n",
           "Algorithms, autumn\nid;name\n007;Ann A\ns2;张三\n",
           "007,Ann A,late; ill\ns2,张三,\n",
           "id,name\n007.0,Ann A\ns2,张三\n",
           "007,Ann A\ns2，张三\n",
           "007,Ann A,Student\ns2,张三,Student\n",
           "Week 3\nMatrikel;Name\n007;Ann A\ns2;张三\n---\n",
           "一班名单,,\n序号,学号,姓名\n1,007,Ann A\n2,s2,张三\n",
           "student,sum,total,name\n007,1,1,Ann A\ns2,0,0,张三\n",
           "Student,ID,SIS User ID\n,,\n    Points Possible,,\nAnn A,51,007\n张三,52,s2\n",
           "\"First name\",\"Last name\",\"ID number\"\nAnn,A,007\n张三,,s2\n",
       }) {
    EXPECT_EQ(roster_of(text), "007=Ann A;s2=张三") << text;
  }
}

TEST(Roster, FindsIdsAndNamesUnderHeadingsInAnyLanguage) {
  EXPECT_EQ(roster_of("ID,\"Vollständiger Name\",Status\nTeilnehmer/in11,Ann A,Keine Abgabe\n"),
            "Teilnehmer/in11=Ann A");
  EXPECT_EQ(roster_of("标识符,全名,状态\n参与者11,朱丽,已提交\n参与者12,林杨,未提交\n"),
            "参与者11=朱丽;参与者12=林杨");
  EXPECT_EQ(roster_of("Kurs\nNr;Vorname;Nachname;Adresse\n1;Ann;A;a@x.de\n2;Bo;B;b@x.de\n"),
            "a@x.de=Ann A;b@x.de=Bo B");
  EXPECT_THAT(roster_of("编号,全名\n11,朱丽\n12,林杨\n13,杨林\n合计,\n"),
              testing::StartsWith("11=朱丽;"));
  EXPECT_EQ(roster_of("Identifier,Status\nParticipant 1,Submitted\n"), "Participant 1=");
}

TEST(Roster, PutsAChineseFamilyNameFirst) {
  EXPECT_EQ(roster_of("名,姓,学号\n丽,朱,1\nAnn,Lee,2\n"), "1=朱丽;2=Ann Lee");
}

TEST(Roster, LeavesOutCanvassTestStudentAndNoOneElse) {
  const std::string students =
      "\"Student, Test\",7,\n测试学生,8," + std::string(40, 'a') + "\nBo,9,b\n";
  const std::string headings = "Student,ID,SIS Login ID\n";
  EXPECT_EQ(roster_of(headings + "    Points Possible\n" + students), "9=Bo");
  EXPECT_EQ(roster_of(headings + students), "7=Student, Test;8=测试学生;9=Bo");
}

TEST(Roster, TakesTheColumnsThatAreNamed) {
  const std::string text = "Vorname,Name,Kennung\nAnn,A,aa\nAnn,B,ab\n";
  EXPECT_THAT(roster_of(text), testing::HasSubstr("--id-column"));
  EXPECT_EQ(roster_of(text, "UTF-8", "kennung", {"1", "Name"}), "aa=Ann A;ab=Ann B");
  EXPECT_EQ(roster_of("Ann,s1\nBo,s2\n", "UTF-8", "2"), "s1=Ann;s2=Bo");
  EXPECT_THAT(roster_of(text, "UTF-8", "4"),
              testing::HasSubstr("no column \"4\" for --id-column. The line has: Vorname, Name"));
}

TEST(Roster, TakesIdsOrNamesAlone) {
  EXPECT_EQ(roster_of("s1\ns2\n"), "s1=;s2=");
  EXPECT_EQ(roster_of("s1,Ann\n"), "s1=Ann");
  EXPECT_EQ(roster_of("name\n\"A, Ann\"\n"), "A, Ann=A, Ann");
}

TEST(Roster, KeepsFurtherIdsAsAliases) {
  EXPECT_THAT(roster_in(parse_sheet("email,id,login\na@example.org,7,ann\n", ""), {})[0].aliases,
              testing::ElementsAre("ann", "a@example.org"));
}

TEST(Roster, DecodesTheEncodingThatIsNamedAndNoOther) {
  const std::string gbk = "id,name\ns1,\xD5\xC5\xC8\xFD\n";
  EXPECT_EQ(roster_of(gbk, "gbk"), "s1=张三");
  EXPECT_THAT(roster_of(gbk), testing::HasSubstr("line 2: this is not UTF-8 text"));
  EXPECT_EQ(roster_of(std::string("\xFF\xFEs\0\t\0\x31\0", 8), "UTF-16"), "s=1");
  EXPECT_THAT(roster_of("\uFEFFid\ns1\n", "GBK"), testing::HasSubstr("marked as UTF-8"));
  EXPECT_THAT(roster_of("s1", "nonsense"), testing::HasSubstr("unknown encoding"));
}

TEST(Roster, NamesTheLineAndCauseOfAnError) {
  EXPECT_THAT(roster_of("id\n\ns1\nS1\n"), testing::HasSubstr("line 4: \"S1\" is on line 3 too"));
  EXPECT_THAT(roster_of("id,name\ns1,\"Ann\ns2,Bo\n"), testing::HasSubstr("line 2: a quotation"));
  EXPECT_THAT(roster_of("id\n2.02301E+11\n"), testing::HasSubstr("line 2: a spreadsheet has"));
  for (const std::string first : {"Week 3", "Kennung,Nachname"}) {
    EXPECT_THAT(roster_of(first + "\ns1,Ann\ns2,Bo\n"),
                testing::HasSubstr("could be a student, a"));
  }
  for (const char* headings :
       {"Matrikelnummer;Nachname\n", "Kennung\n", "```csv\n编号,全名\n```\n"})
    EXPECT_THAT(roster_of(headings), testing::HasSubstr("could be a student, a"));
  EXPECT_THAT(roster_of("id,name\n"), testing::HasSubstr("lists no students"));
  EXPECT_THAT(roster_of(""), testing::HasSubstr("lists no students"));
  EXPECT_THAT(roster_of("PK\3\4"), testing::HasSubstr("is a workbook"));
}

}  // namespace
}  // namespace lampjudge
