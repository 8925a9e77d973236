martlet_stage(facade martlet_model martlet_support martlet_project martlet_locate martlet_inventory martlet_resolve
    martlet_name martlet_check martlet_select martlet_typedb martlet_comments martlet_emit martlet_compile
    martlet_report martlet_output)
