#include <catch2/catch_test_macros.hpp>

#include "tests/core/reading_support.hpp"

namespace perceptron::testing {

TEST_CASE("an array reads the same from NumPy, Python and MATLAB") {
  for (
      const std::string_view text : {
          "array([[ 1.5 , -2.  ,  1.  ],\n       [ 3.  ,  4.25, -1.  ],\n       [ 7.  ,  0.5 ,  1.  ]], dtype=float32)",
          "[[ 1.5  -2.    1.  ]\r\n [ 3.    4.25\r\n  -1.  ]\r\n [ 7.    0.5   1.  ]]\r\n",
          "[[1.5, -2, 1], [3, 4.25, -1], [7, 0.5, 1]]",
          "[(1.5,-2,1),(3,4.25,-1),(7,0.5,1),]",
          "[([1.5, -2], 1), ([3, 4.25], -1), ([7, 0.5], 1)]",
          "[(array([1.5, -2.]), np.int64(1)), (array([3., 4.25]), np.int64(-1)), (array([7., .5]), np.int64(1))]",
          "[1.5, -2, 1]\n[3, 4.25, -1]\n[7, 0.5, 1]\n",
          "[1.5 -2.\n 1.]\n[3. 4.25\n -1.]\n[7. 0.5\n 1.]\n",
          "[ 1.5 -2. ] 1\n[3.   4.25] -1\n[7.  0.5] 1\n",
          "[['p', 'q', 'class'], ['1.5', '-2', '1'], ['3', '4.25', '-1'], ['7', '0.5', '1']]",
          "In [4]: data\nOut[4]:\ntensor([[1.5, -2, 1], [3, 4.25, -1], [7, 0.5, 1]], size=(3, 3))",
          "import numpy as np\n\n# Points\nX = np.array([[1.5, -2],  # first\n  [3, 4.25], [7, 0.5]])\ny=np.array([1, -1, 1])\n",
          ">>> X, y\n(array([[1.5, -2.], [3., 4.25], [7., 0.5]]), array([ 1, -1,\n 1]))",
          "t = [[1], [-1], [1]]\nX = np.array([[1.5, 3, 7], [-2, 4.25, 0.5]]).T",
          "X: [[ 1.5  -2.  ]\n [ 3.    4.25]\n [ 7.    0.5 ]]\ny: [ 1 -1  1]\n",
          "Training data:\n [[1.5, -2], [3, 4.25], [7, 0.5]]\n\nClass labels:\n array([1, -1, 1])\n",
          "data: [[1.5 -2 1]\n [3 4.25 -1]\n [7 0.5 1]]",
          "x1 = [1.5, 3, 7]\nx2 = [-2, 4.25, 0.5]\ny = [1, -1, 1]",
          "[[1.5\u00A0-2 1]\n\u00A0[3 4.25 -1]\n\u00A0[7 0.5 1]]",
          "[1.5 -2 1; 3 4.25 -1; 7 0.5 1]",
          "D = [1.5, -2, 1 % first\n     3, 4.25, ...\n -1\n     7, 0.5, 1];",
          "D = [1.5 3 7; -2 4.25 0.5; 1 -1 1]';",
          "P = [1.5 3 7; -2 4.25 0.5]; T = [1; -1; 1];",
          ">> X\n\nX =\n\n   1.0e+02 *\n\n  0.0150  -0.0200\n  0.0300  0.0425\n  0.0700  0.0050\n\ny =\n\n  1\n -1\n  1\n\n>> ",
          "     0     1  2\n0  1.5 -2.00  1\n1  3.0  4.25 -1\n2  7.0  0.50  1\n",
      }) {
    CAPTURE(text);
    CHECK(rowsRead(text) == "1: 1.5 -2 | -1: 3 4.25 | 1: 7 0.5");
  }
}

TEST_CASE("a program's strings and gaps are cells like any other") {
  CHECK(rowsRead(R"([[1, np.nan, 'a, b'], [None, 2, "it's ]"], [nan, 3, 'a, b']])") ==
        "a, b: 1 ? | it's ]: ? 2 | a, b: ? 3");
  CHECK(rowsRead("p,y\n1.5,0\nNaN,1\n2.5,nan\n3.5,1\n") == "0: 1.5 | 1: ? | 1: 3.5");
  CHECK(rowsRead("(array([[1.5], [3.], [7.]]), array([0, 1, 1]))") == "0: 1.5 | 1: 3 | 1: 7");
  // The labels are declared, although the first column looks more like them.
  CHECK(rowsRead("X = [[1, 5], [-1, 6], [1, 7]]; y = [2, 3, 4]") == "2: 1 5 | 3: -1 6 | 4: 1 7");
}

TEST_CASE("a program's text that is no whole table is refused") {
  constexpr std::string_view shortened = R"(format: This was printed with "...")";
  constexpr std::string_view noTable = "format: This text from a program";
  for (const auto& [text, expected] : std::initializer_list<ReadingCase>{
           {"[[1 2 0]\n [3 4 1]\n ...\n [5 6 1]]", shortened},
           {"array([[1, ..., 0],\n [3, ..., 1]], shape=(2, 900))", shortened},
           {"   a  ...  y\n0  1  ...  0\n1  5  ...  1\n2  4  ...  1\n", shortened},
           {"[[1, 2, 0], [3, 4, 1], [5, 6", noTable},
           {"X = np.array([[1, 2, 0], [3, 4, 1]]) * 2", noTable},
           {"X = [[1, 2], [3, 4], [5, 6]]\ny = [0, 1, 1, 0]", noTable},
           {"X = [[1, 2], [3, 4]]\ny = np.zeros(2)", noTable},
           {"a = [1 2; 3 4]; b = [5 6; 7 8]", noTable},
           {"[[0,5 1,5 1], [2,5 3,5 0]]", noTable},
           {"[[1, 2, 0], [3, 1], [5, 6, 1]]", "ragged: Line 2"},
           {R"([{"p": 1, "y": 0}])", "format: This is JSON"},
       }) {
    CAPTURE(text);
    CHECK(rowsRead(text).substr(0, expected.size()) == expected);
  }
}

TEST_CASE("a table may start with brackets") {
  for (const std::string_view header :
       {"[mm],[kg],class", "float(p),q,class", "n = 2\np,q,class", "[Results]\np,q,class"}) {
    CAPTURE(header);
    CHECK(rowsRead(std::string(header) + "\n1.5,2,a\n3,4,b\n") == "a: 1.5 2 | b: 3 4");
  }
}

TEST_CASE("a first line of counts or parameters is skipped if no row is as long") {
  const std::string rows = "1.5 2.5 1\n1.1 2.9 1\n6.5 7.5 2\n";
  for (const std::string first : {"3\n", "7 2\n", "0.1 100\n", "0.5 1 2 1000\n"}) {
    CAPTURE(first);
    CHECK(rowsRead(first + rows) == "1: 1.5 2.5 | 1: 1.1 2.9 | 2: 6.5 7.5");
    CHECK(isNoted(first + rows, "Line 1 holds counts or parameters"));
  }
  CHECK(rowsRead("7 2\n" + rows + "3.5 1\n").starts_with("ragged: Line 1"));
}

}  // namespace perceptron::testing
