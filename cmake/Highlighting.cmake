# Defines Martlet::Highlighting: KSyntaxHighlighting for Qt 6, from the system or as `./dev setup` built it.
if(NOT TARGET Martlet::Highlighting)
    find_package(Qt6 REQUIRED COMPONENTS Gui Network)
    add_library(Martlet::Highlighting INTERFACE IMPORTED)
    find_package(KF6SyntaxHighlighting QUIET)
    if(KF6SyntaxHighlighting_FOUND)
        target_link_libraries(Martlet::Highlighting INTERFACE KF6::SyntaxHighlighting)
    else()
        # The system's KF5 package is for Qt 5, so only the private build will do.
        find_package(KF5SyntaxHighlighting QUIET NO_DEFAULT_PATH
            PATHS $ENV{XDG_DATA_HOME}/martlet/highlighting $ENV{HOME}/.local/share/martlet/highlighting)
        if(NOT KF5SyntaxHighlighting_FOUND)
            message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. Run ./dev setup.")
        endif()
        target_link_libraries(Martlet::Highlighting INTERFACE KF5::SyntaxHighlighting)
    endif()
endif()
